import fs from 'node:fs'
import path from 'node:path'
import { fixture, tableside } from '../support/cli.ts'
import { workbook } from '../support/workbook.ts'
import { expect, test } from './support/fixtures.ts'
import { flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part } from './support/screen.ts'
import { nextRound } from './support/table.ts'

const SHEET = fs.readFileSync(fixture('sheet.csv'), 'utf8')

async function openTab(page, name) {
  await link(page, 'Verify').click()
  await link(page, name).click()
}

test('one hand names the slip, and writes nothing to the books', async ({ table, sql }) => {
  const books = () =>
    sql("SELECT name FROM sqlite_schema WHERE type = 'table'").map(([name]) => sql(`SELECT * FROM ${name}`))
  const before = books()
  await openTab(table, 'One hand')
  for (const card of '9c 8d 7h 2s 2d Ks Qd Jh Tc'.split(' '))
    await table.locator(`[data-pad="${card}"]`).click()
  await table.getByLabel('Ante', { exact: true }).fill('2x')
  await expect(part(table, 'verdict')).toContainText('Ante: "2x"')
  await table.getByLabel('Ante', { exact: true }).fill('25')
  await table.getByLabel('Paid (optional)').fill('75')
  await expect(part(table, 'verdict')).toContainText('Due +50')
  await expect(part(table, 'verdict')).toContainText(
    'Overpaid by 25. Likely slip: Ante paid below the qualifier.',
  )

  await button(table, 'Add a seat').click()
  for (const card of ['Kd', 'Qh']) await table.locator(`[data-pad="${card}"]`).click()
  await expect(part(table, 'verdict').last()).toContainText('Seat 2 · Due 0')
  expect(books()).toEqual(before)
})

test('a round in the history opens as a what-if', async ({ table }) => {
  await play(table, flushRound(), nextRound())
  await expect(part(table, 'game')).toContainText('Round 2')
  await link(table, 'History').click()
  await table.locator('[data-round]').click()
  await link(table, 'What if').click()
  await expect(part(table, 'verdict')).toContainText(['Due +125', 'Due −30'])
  await table.getByLabel('Dealer', { exact: true }).fill('Ah Qh')
  await expect(part(table, 'verdict').first()).toContainText('Due −125')
})

test('a dropped sheet shows its wrong rows first, and its report is saved', async ({ table }) => {
  await openTab(table, 'A sheet')
  const dataTransfer = await table.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'monday.csv'))
    return transfer
  }, SHEET)
  await part(table, 'drop').dispatchEvent('drop', { dataTransfer })
  await expect(table.getByText('monday.csv · Rows checked: 9. Wrong: 2.')).toBeVisible()
  await expect(table.locator('tbody tr td:first-child')).toHaveText('6 7 2 3 4 5 8 9 10'.split(' '))

  const [saved] = await Promise.all([
    table.waitForEvent('download'),
    button(table, 'Save the report').click(),
  ])
  const report = fs.readFileSync(await saved.path(), 'utf8').split('\r\n')
  expect(report[0]).toBe('\uFEFFRow,Round,Seat,Paid,Due,Difference,Finding')
  expect(report[1]).toMatch(/^6,2,1,125,100,25,"?Overpaid by 25/)

  await link(table, 'Table').click()
  await openTab(table, 'A sheet')
  await button(table, '日本語').click()
  const [again] = await Promise.all([table.waitForEvent('download'), button(table, 'レポートを保存').click()])
  expect(fs.readFileSync(await again.path(), 'utf8')).toMatch(/^\uFEFF行,/)
  await button(table, 'English').click()

  await table.getByText('Rules (').click()
  await table.getByRole('combobox').first().selectOption('straight')
  await button(table, 'Check again').click()
  await expect(table.getByText('Rows checked: 9. Wrong: 1.')).toBeVisible()
})

test('each row of a workbook names its tab, on the screen and in the report', async ({ table }) => {
  const [header, ...rows] = SHEET.trim()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  const bytes = workbook([
    { name: 'Monday', grid: [header, ...rows.slice(0, 4)] },
    { name: 'Tuesday', grid: [header, ...rows.slice(4)] },
  ])
  await openTab(table, 'A sheet')
  await table
    .locator('input[type=file]')
    .setInputFiles({ name: 'week.xlsx', mimeType: 'application/zip', buffer: Buffer.from(bytes) })
  await expect(table.getByText('week.xlsx · Rows checked: 9. Wrong: 2.')).toBeVisible()
  await expect(table.locator('tbody tr td:first-child')).toHaveText(
    [...'TTMMMMTTT'].map((day) => (day === 'M' ? 'Monday' : 'Tuesday')),
  )

  const [saved] = await Promise.all([
    table.waitForEvent('download'),
    button(table, 'Save the report').click(),
  ])
  const report = fs.readFileSync(await saved.path(), 'utf8').split('\r\n')
  expect(report[0]).toMatch(/,Finding,Tab$/)
  expect(report[1]).toMatch(/^2,2,1,125,100,25,.*,Tuesday$/)
})

test('the desktop saves the template, which verifies once filled in', async ({ launchDesktop, folder }) => {
  const { app, page } = await launchDesktop()
  await app.evaluate(({ BrowserWindow }, place) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents
    session.once('will-download', (_, item) => item.setSavePath(`${place}/${item.getFilename()}`))
  }, folder)
  await openTab(page, 'A sheet')
  await button(page, 'Save a blank template').click()
  const file = path.join(folder, 'payout-sheet.csv')
  await expect
    .poll(() => fs.existsSync(file) && fs.readFileSync(file, 'utf8'))
    .toBe('\uFEFFround,seat,ante,bonus,flop,turn,river,cards,dealer,board,paid\r\n')
  fs.appendFileSync(file, '1,4,10,,fold,,,,,,-10\r\n')
  expect(tableside(['verify', file]).status).toBe(0)
})
