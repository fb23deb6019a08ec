import fs from 'node:fs'
import path from 'node:path'
import { inflateSync } from 'node:zlib'
import { expect, test } from './support/fixtures.ts'
import {
  bet,
  board,
  changeAnte,
  dealerShows,
  decide,
  flushRound,
  repeatBets,
  show,
} from './support/holdem-bonus.ts'
import { keys, play } from './support/keys.ts'
import { button, link, part, prompt, seat, sign } from './support/screen.ts'
import {
  cards,
  chooseDealer,
  deal,
  enter,
  nextRound,
  openRuling,
  pickSeat,
  takeRemedy,
  toggleReplay,
} from './support/table.ts'

const seat5Shows = (hand) => [
  bet(5, 25),
  deal(),
  decide('bet'),
  board('Kh 8h 3h'),
  decide('bet'),
  board('9s'),
  decide('bet'),
  board('2d'),
  dealerShows('Ks Qd'),
  show(hand),
  nextRound(),
]

async function findSeat5(table, hand?) {
  await play(table, bet(1, 10), deal(), decide('fold'), nextRound())
  await play(table, bet(2, 10), deal(), decide('bet'), board('Ah'))
  await expect(prompt(table)).toHaveText('Flop: card 2 of 3')
  await link(table, 'History').click()
  await button(table, 'More filters').click()
  await table.getByRole('combobox', { name: 'Seat' }).selectOption('5')
  if (hand) await table.getByLabel('Hand').selectOption(hand)
  await expect(table.locator('[data-round]')).toHaveCount(1)
  await table.locator('[data-round]').click()
}

async function expectRoundUndisturbed(table) {
  await play(table, toggleReplay())
  await expect(prompt(table)).toHaveText('Flop: card 2 of 3')
}

test('seat 5 was paid short because a card was keyed wrongly', async ({ table, sql }) => {
  await play(table, seat5Shows('Kd 4h'))
  await findSeat5(table)
  await button(table, 'Previous').click()
  await expect(part(table, 'moment')).toContainText('Seat 5: K♦')

  await link(table, 'Correct or void').click()
  await button(table, 'Seat 5: card 1').click()
  await play(table, cards('Jh'), enter())
  await expect(part(table, 'differences').getByRole('cell')).toHaveText(['Seat 5', '−125', '+125', 'Pay 250'])
  await table.getByLabel('Reason').fill('<b>J♥</b> was keyed as K♦')
  await play(table, enter())
  await sign(table)

  await expect(part(table, 'record').first()).toContainText('Sato <b>J♥</b> was keyed as K♦')
  await expect(seat(table, 5)).toContainText('pay 125')
  await button(table, 'As first settled').click()
  await expect(seat(table, 5)).toContainText('take 125')
  expect(sql('SELECT version, house_net FROM settlements WHERE round_id = 1')).toEqual([
    [1, 12_500],
    [2, -12_500],
  ])
  await expectRoundUndisturbed(table)
})

test('seat 5 was paid short because the wrong chips were cut', async ({ table, sql }) => {
  await play(table, seat5Shows('Jh 4h'))
  await findSeat5(table, 'Flush')
  await button(table, 'Record a mispay').click()
  await table.getByLabel('The dealer really').selectOption('Pushed')
  await expect(table.getByRole('dialog')).toContainText('Paid short: pay 25 to seat 5')
  await table.getByRole('button', { name: 'Record', exact: true }).click()
  await sign(table)
  await expect(part(table, 'record').first()).toContainText(
    'Seat 5 Ante: “push” should have been “pay 25”. Made good.',
  )
  expect(sql('SELECT seat, bet, due, paid, tray_change FROM mispays')).toEqual([[5, 'ante', 2500, 0, 0]])
  await expectRoundUndisturbed(table)
})

test('a whole shift balances to the chip, with a void seat, a correction and a fill', async ({
  launchDesktop,
  folder,
}) => {
  const { app, page } = await launchDesktop()
  const record = () => page.getByRole('button', { name: 'Record', exact: true }).last().click()
  await link(page, 'Pit').click()
  await expect(page.getByText('This table is unprotected')).toBeVisible()
  await button(page, 'Count the tray and open').click()
  await page.getByLabel('Chips of 25').fill('40')
  await record()
  await link(page, 'People').click()
  await page.getByLabel('One name a line').fill('Mika\nRen')
  await button(page, 'Save').click()
  await button(page, 'Add a supervisor').click()
  await page.getByLabel('Name', { exact: true }).fill('Sato')
  for (const label of ['New PIN', 'The same again']) await page.getByLabel(label).fill('4711')
  await play(page, enter())
  await sign(page)

  await link(page, 'Table').click()
  await prompt(page).waitFor()
  await play(page, chooseDealer(2))
  await expect(part(page, 'dealer-name')).toContainText('Ren')
  await play(page, flushRound(), nextRound(), repeatBets(), deal(), decide('fold'))
  await expect(prompt(page)).toHaveText('Seat 2: bet or fold?')
  await play(page, openRuling())
  await page.getByRole('dialog').waitFor()
  await play(page, keys('27'))
  await expect(part(page, 'ruling')).toContainText('Seat 2: refund 10')
  await button(page, 'Record the ruling').click()
  await button(page, 'Next round').click()

  await expect(prompt(page)).toHaveText('Place your bets')
  await play(page, toggleReplay())
  await link(page, 'Correct or void').click()
  await prompt(page).waitFor()
  await play(page, pickSeat(1), changeAnte(30))
  await button(page, 'Review').click()
  await page.getByLabel('Reason').fill('The Ante was 30')
  await record()
  await sign(page, '4711')
  await expect(part(page, 'record').first()).toContainText('Recover 5')

  await link(page, 'Pit').click()
  for (const [kind, amount, sum] of [
    ['Fill', '500', 'fill'],
    ['Buy-in', '200', 'buy-in'],
  ]) {
    await page.getByLabel('Kind').selectOption(kind)
    await page.getByLabel('Amount').fill(amount)
    await record()
    await expect(part(page, sum)).toContainText(amount)
  }
  await page.getByLabel('Amount').fill('70')
  await record()
  await page
    .getByRole('row', { name: /Buy-in.* 70/ })
    .getByRole('button')
    .click()
  await expect(page.getByRole('dialog')).toContainText('Buy-in of 70')
  await expect(part(page, 'buy-in')).toContainText('270')
  await page.getByRole('dialog').getByRole('button', { name: 'Reverse' }).click()
  await expect(part(page, 'buy-in')).toContainText('200')
  // 1,000 + 500 − 200 − 95 + 30
  await button(page, 'Count and close').click()
  for (const [chip, count] of [
    ['25', '49'],
    ['5', '2'],
  ])
    await page.getByLabel(`Chips of ${chip}`, { exact: true }).fill(count)
  await button(page, 'Record the count').click()
  await button(page, 'Close the shift').click()
  await expect(part(page, 'chain-head')).toHaveText(/^\d+:[0-9a-f-]{39}$/)
  await expect(part(page, 'variance')).toHaveText('0')
  await expect(part(page, 'tableWin')).toHaveText('−65')
  await expect(part(page, 'by-dealer').locator('tbody td')).toHaveText([
    'Ren',
    '2',
    '1',
    '1',
    '0',
    '185',
    '−65',
  ])

  const filePath = path.join(folder, 'report.pdf')
  await app.evaluate(({ dialog }, chosen) => (dialog.showSaveDialog = async () => chosen), { filePath })
  await button(page, 'Save as PDF').click()
  await expect
    .poll(() => fs.existsSync(filePath) && fs.readFileSync(filePath, 'latin1').includes('%%EOF'))
    .toBe(true)
  // The first fill is the whole sheet's, margins and all.
  const streams = fs
    .readFileSync(filePath, 'latin1')
    .matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)
  const drawing = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join()
  expect(/RG ([\d. ]+) rg/.exec(drawing)[1]).toBe('1 1 1')
})

test("the next day's launch offers to close the shift, which then says 'not counted'", async ({ table }) => {
  await play(table, bet(1, 10), deal(), decide('fold'), nextRound())
  await expect(table.locator('header')).toContainText('Round 2')
  await table.clock.setFixedTime(Date.now() + 30 * 3_600_000)
  await table.reload()
  await button(table, 'Close uncounted').click()
  await link(table, 'Pit').click()
  await link(table, 'Reports').click()
  await link(table, 'Shift 1').click()
  await expect(part(table, 'variance')).toHaveText('not counted')
})

test('an out-of-limit bet is refused, until a supervisor allows it', async ({ table }) => {
  await play(table, bet(1, 5000))
  await expect(table.getByRole('alert')).toContainText('outside the table’s limits, 1 to 1,000')
  await play(table, takeRemedy())
  await sign(table)
  await expect(seat(table, 1).locator('[data-bet=ante]')).toHaveText('Ante 5,000')
})

test('the order of settling is a setting', async ({ table }) => {
  await link(table, 'Pit').click()
  await link(table, 'Settings').click()
  await table.getByLabel('Settle from').selectOption('Seat 7')
  await button(table, 'Save').click()
  await sign(table)
  await expect(table.getByText('Saved. The changes apply')).toBeVisible()
  await link(table, 'Table').click()
  await prompt(table).waitFor()
  await play(table, flushRound())
  await expect(prompt(table)).toHaveText('Seat 2: pay 30')
})

test('a mispay that is still open comes up again as open', async ({ table }) => {
  await play(table, seat5Shows('Jh 4h'))
  await findSeat5(table, 'Flush')
  await button(table, 'Record a mispay').click()
  await table.getByLabel('The dealer really').selectOption('Pushed')
  await table.getByLabel('The difference was made good').uncheck()
  await table.getByRole('button', { name: 'Record', exact: true }).click()
  await sign(table)
  await expect(part(table, 'record').first()).toContainText('Not made good')
  await button(table, 'Record a mispay').click()
  await expect(table.getByLabel('The difference was made good')).not.toBeChecked()
})
