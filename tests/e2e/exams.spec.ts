import { connectHost, makeSchool, PIN, serveOnLoopback } from '../support/network.ts'
import { expect, test } from './support/fixtures.ts'
import { button, link, part, sign } from './support/screen.ts'

test('a class sits an exam on a phone and at the console, and gets one sheet of results', async ({
  page,
  browser,
  ledger,
}) => {
  const server = await serveOnLoopback(ledger)
  const school = await makeSchool(connectHost(server.address), 1)
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, ignoreHTTPSErrors: true })
  try {
    await school.host.run('table.roster', ['Aoi', 'Ben', 'Chika'])
    const phone = await context.newPage()
    await phone.goto(`${school.shared}#/join/${await school.invite({ role: 'trainee', name: 'Aoi' })}`)
    await button(phone, 'Join').click()

    await page.goto(server.address)
    for (const name of ['Training', 'Exams']) await link(page, name).click()
    await button(page, 'Write an exam').click()
    await page.getByLabel('Name', { exact: true }).fill('Week 3')
    for (const field of await page.getByRole('group').getByRole('spinbutton').all()) await field.fill('')
    await page.getByLabel(/Bonus/).fill('2')
    await button(page, 'Save').click()
    await page.getByLabel('PIN').fill(PIN)
    await page.keyboard.press('Enter')
    await button(page, 'Set it').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Set it' }).click()

    async function answer(screen, answered) {
      await expect(part(screen, 'progress')).toContainText(`${answered} of 2`)
      await screen.keyboard.type('777\n', { delay: 30 })
    }
    await link(phone, 'Sit it here').click()
    await button(phone, 'Start the clock').click()
    await answer(phone, 0)
    await expect(page.getByRole('row', { name: 'Aoi' })).toContainText('1 / 2')
    await phone.reload()
    await answer(phone, 1)
    await expect(phone.getByText('Your answers are saved')).toBeVisible()

    await link(page, 'On paper').click()
    // A question's own picture may hold figures too.
    await expect(page.locator('figure:not(figure figure)')).toHaveCount(2)
    await button(page, 'Answer key').click()
    await expect(page.locator('figure p')).not.toHaveCount(0)
    await expect(page.locator('.blank')).toHaveCount(0)
    await page.goBack()
    for (const name of ['Sit it here', 'Ben']) await link(page, name).click()
    await button(page, 'Start the clock').click()
    await answer(page, 0)
    await link(page, 'Verify').click()
    await expect(page).toHaveURL(/verify/)
    await page.reload()
    await expect(page.locator('.closed')).toContainText('Ben')
    await page.locator('.closed').getByRole('link').click()
    await answer(page, 1)
    await link(page, 'Next candidate').click()
    await expect(button(page, 'Ben')).toBeDisabled()

    for (const name of ['Exams', 'Week 3']) await link(page, name).click()
    await button(page, 'Close the exam').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Close the exam' }).click()
    await sign(page, PIN)
    await expect(part(page, 'results').locator('tbody tr')).toHaveText([
      /Aoi.*Not passed/,
      /Ben.*Not passed/,
      /Chika.*Absent/,
    ])
    await expect(page.getByText('wrong for 2 of 2')).toHaveCount(2)
    await link(phone, 'See the result').click()
    await expect(part(phone, 'verdict')).toHaveText('Not passed (0%)')
  } finally {
    await context.close()
    await server.stop()
  }
})

test('an exam at the practice table shows its clock, and shuts the other screens until it is closed', async ({
  page,
  ledger,
}) => {
  const server = await serveOnLoopback(ledger)
  try {
    const { host } = await makeSchool(connectHost(server.address), 1)
    const sitting = { game: 'holdem-bonus', realCards: false, seats: 3, faults: 0, rounds: 1 }
    const plan = { name: 'Felt', minutes: 10, passMark: 80, level: 2, topics: {}, sitting }
    const exam = await host.run('exam.set', { plan, names: ['Aoi'] })
    await page.goto(`${server.address}#/training/exam/${exam}/Aoi`)
    await button(page, 'Start the clock').click()
    await expect(part(page, 'time-left')).toContainText('9:')
    await link(page, 'Verify').click()
    await link(page, 'Back to the test').click()
    await expect(part(page, 'time-left')).toBeVisible()
    await host.run('exam.close', exam)
    await link(page, 'See the result').click()
    await expect(page.getByText('closed before this paper was finished')).toBeVisible()
  } finally {
    await server.stop()
  }
})
