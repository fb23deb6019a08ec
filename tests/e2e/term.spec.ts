import { expect, test } from './support/fixtures.ts'
import { button, link, part } from './support/screen.ts'
import { startServing, tableside } from '../support/cli.ts'

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length

test('a class is pasted in, gets a one-page card each, and is put away', async ({ page, ledger }) => {
  tableside(['demo', '--rounds', '120', '--ledger', ledger])
  const server = await startServing(['serve', '--ledger', ledger])
  try {
    await page.goto(`${server.address}#/training/class`)
    const known = await page.getByRole('table').getByRole('link').first().innerText()
    await button(page, 'New class').click()
    await page.getByLabel('Name', { exact: true }).fill('Spring')
    await page.getByLabel('Trainees').fill('佐藤 花子\nRen\n佐藤花子\nAoi\n佐藤 花子')
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('one person: 佐藤 花子. If')
    await page.getByLabel('Trainees').fill(`No.\tFamily\tGiven\r\n1\t${known}\t\r\n2\t佐藤\t花子\r\n\t\t\r\n`)
    await expect(button(page, 'Save')).toBeDisabled()
    for (const choice of ['Given', 'The first row is headings'])
      await page.getByLabel(choice, { exact: true }).check()
    await expect(page.getByRole('dialog').getByRole('status')).toHaveCount(0)
    await button(page, 'Use these names (2)').click()
    await button(page, 'Save').click()
    await expect(page.getByRole('table').getByRole('link')).toHaveText([known, '佐藤 花子'])

    await link(page, 'Report cards').click()
    const card = part(page, 'report-card').filter({ hasText: known })
    await button(card, 'Write comments').click()
    await page.getByRole('dialog').getByRole('textbox').fill('手順は確実です。'.repeat(62))
    await button(page, 'Save').click()
    await page.getByLabel('Your name', { exact: true }).fill('Sato')
    await page.keyboard.press('Enter')
    await expect(part(card, 'comments')).toContainText('手順は確実です。')
    expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(2)

    const figure = part(card, 'card-dealing').getByRole('link').first()
    const rounds = await figure.innerText()
    await figure.click()
    await expect(page.getByRole('definition').first()).toHaveText(rounds)
    await page.goBack()
    await part(card, 'card-skills').getByRole('link').first().click()
    await expect(part(page, 'hands').getByRole('link').first()).toBeVisible()

    await link(page, 'Class').click()
    await button(page, 'Put away').click()
    await expect(button(page, 'Bring back')).toBeVisible()
    await page.getByRole('combobox').selectOption({ label: 'Everyone in training' })
    await expect(link(page, '佐藤 花子')).toHaveCount(0)

    await page.goto(`${server.address}#/pit/reports/period`)
    await page.getByLabel('Period').selectOption({ label: 'The last three months' })
    await expect(part(page, 'period-totals').getByRole('definition').first()).toHaveText('120')
    const saved = page.waitForEvent('download')
    await button(page, 'Save as xlsx').click()
    expect((await saved).suggestedFilename()).toMatch(/^report-.*\.xlsx$/)
  } finally {
    await server.stop()
  }
})

test('Help opens the manuals in the screen’s language, with their pictures and links', async ({ table }) => {
  await link(table, 'Help').click()
  await link(table, 'Setting up a school').click()
  await expect
    .poll(() =>
      table
        .getByRole('img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0)
  await link(table, 'exams').click()
  await expect(table.getByRole('heading', { name: 'Exams' })).toBeInViewport()
  await button(table, '日本語').click()
  await expect(table.getByRole('heading', { name: 'トレーニング', exact: true })).toBeAttached()
})
