import { expect, test } from './support/fixtures.ts'
import {
  allBet,
  bet,
  board,
  changeAnte,
  decide,
  flushRound,
  fold,
  pay,
  pickBoardCard,
  pickHoleCards,
  repeatBets,
  SEVEN,
  sevenSeats,
  showOutOfTurn,
} from './support/holdem-bonus.ts'
import { keys, padKeys, play, pressesOf } from './support/keys.ts'
import { button, link, part, prompt, seat } from './support/screen.ts'
import { amount, cards, deal, escape, nextRound, openVoid, pickSeat, undo } from './support/table.ts'

test('a whole round, with undo, a seat out of order and a muck, on the number pad alone', async ({
  table,
  sql,
}) => {
  await play(table, padKeys('1 25+5⏎ 2 10⏎ 3 7⏎ 3/ ⏎ 0- * +2 82 32 20+ 91 / 23 +1 *3 .2 .. /2 42'))
  await expect(part(table, 'main-bets')).toHaveText(['pay 100', 'take 30'])
  await play(table, padKeys('⏎'))
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT seat, outcome, cards, net FROM seats')).toEqual([
    [1, 'win', 'Jh 4h', 9500],
    [2, 'muck', '', -3000],
  ])
})

for (const [mode, keyOf] of [
  ['Caps Lock', (key) => (key.length > 1 ? key : key.toUpperCase())],
  ['a Japanese IME', () => 'Process'],
]) {
  test(`with ${mode} on, a round sent in one burst is neither lost nor reordered`, async ({ table, sql }) => {
    const codeOf = (key) =>
      key.length > 1 ? key : /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`
    const presses = pressesOf(sevenSeats(), nextRound()).map((key) => ({
      code: codeOf(key),
      key: keyOf(key),
    }))
    await table.evaluate((all) => {
      for (const press of all)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true }))
    }, presses)
    await expect(table.locator('header')).toContainText('Round 2')
    expect(sql('SELECT seat, net FROM seats')).toEqual(SEVEN.nets)
  })
}

test('after a repeat, an amount costs its digits and two keys, and sitting out costs two', async ({
  table,
}) => {
  await play(table, bet(1, 10), bet(2, 10), bet(3, 10), deal(), decide('fold fold fold'), nextRound())
  await play(table, repeatBets(), keys('1 50⏎'), keys('2 5b'), keys('3x'))
  await expect(seat(table, 3)).toContainText('Open seat')
  await expect(seat(table, 1).locator('[data-bet=ante]')).toHaveText('Ante 50')
  await expect(seat(table, 2).locator('[data-bet=bonus]')).toHaveText('Bonus 5')
  await expect(prompt(table)).toHaveText('Place your bets')
})

test('each seat shows its decision and what it owes before the board card', async ({ table }) => {
  await play(table, bet(1, 10), bet(2, 25, 5), bet(3, 15), deal(), fold(2))
  await expect(table.getByRole('alert')).toContainText('Seat 2’s Bonus is live')
  await play(table, allBet())
  await expect(prompt(table)).toHaveText('Flop: card 1 of 3')
  await expect(part(table, 'main-bets')).toHaveText(['Bet 20', 'Folded · 25 taken', 'Bet 30'])
})

test('a result shows as soon as its cards are in, with the five that play and the kicker', async ({
  table,
}) => {
  await play(table, SEVEN.bets, SEVEN.streets, showOutOfTurn(7, 'Ks Qd'))
  await expect(seat(table, 7)).toContainText('pay 75')
  await expect(part(table, 'spotlight')).toContainText('the queen kicker beats the dealer’s jack')
  await expect(table.locator('.plays')).toHaveCount(5)
  await expect(prompt(table)).toHaveText('Seat 1: card 1 of 2')
})

test('a duplicate is refused with where it is, and an earlier card is changed in place', async ({
  table,
}) => {
  await play(table, flushRound(), pickBoardCard(2), board('Jh 5d'))
  await expect(table.getByRole('alert')).toContainText('J♥ is already in use: see seat 1’s hand')
  await expect(table.getByRole('alert')).toContainText('The keys typed after it were ignored')
  await play(table, undo(), pickBoardCard(3), keys('←'), board('8c'))
  await expect(part(table, 'main-bets')).toHaveText(['take 125', 'take 30'])
  await play(table, undo())
  await expect(part(table, 'main-bets')).toHaveText(['pay 125', 'take 30'])
})

test('two cards keyed to the wrong seats are swapped', async ({ table }) => {
  await play(table, flushRound(), pickSeat(2), pickHoleCards(), cards('Jh'))
  await button(table, 'Move it here').click()
  await expect(seat(table, 1).locator('[data-card="7c"]')).toBeVisible()
  await expect(seat(table, 2).locator('[data-card="Jh"]')).toBeVisible()
})

test('a double click on a button that becomes another answers once', async ({ table }) => {
  await play(table, bet(1, 10), bet(2, 10), bet(3, 10), deal())
  await button(table, 'Fold').last().click()
  await expect(prompt(table)).toHaveText('Seat 2: bet or fold?')
  await button(table, 'All remaining bet').dblclick()
  await expect(part(table, 'main-bets')).toHaveText(['Folded · 10 taken', 'Bet 20', 'Bet 20'])
  await expect(prompt(table)).toHaveText('Flop: card 1 of 3')
})

test('a held key answers one seat, and a double Enter neither skips the payout nor starts two rounds', async ({
  table,
  sql,
}) => {
  await play(table, bet(1, 10), bet(2, 10), deal())
  for (let repeat = 0; repeat < 5; repeat++) await table.keyboard.down('f')
  await table.keyboard.up('f')
  await play(table, decide('fold'), pickSeat(1), changeAnte(20), keys('⏎'))
  await expect(seat(table, 1)).toContainText('20 taken')
  await expect(prompt(table)).toHaveText('Seat 1 has changed: take back 10')
  await play(table, pay(), keys('⏎⏎⏎'), pickSeat(5))
  await expect(prompt(table)).toHaveText('Seat 5: Ante')
  expect(sql('SELECT id FROM rounds')).toEqual([[1]])
})

test('a round is voided with a reason, and shows the refunds', async ({ table, sql }) => {
  await play(table, bet(1, 10), bet(2, 10), deal(), decide('bet fold'))
  await expect(prompt(table)).toHaveText('Flop: card 1 of 3')
  await play(table, openVoid())
  await table.getByLabel('Reason').fill('Boxed card')
  await play(table, keys('⏎⏎'))
  await expect(part(table, 'main-bets')).toHaveText(['refund 30', 'refund 10'])
  await button(table, 'Next round').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT void, house_net FROM settlements')).toEqual([['round', 0]])
})

test('? shows the keys, and the language can be switched', async ({ table }) => {
  await play(table, keys('?'))
  await expect(table.getByRole('dialog')).toContainText('Number pad')
  await play(table, escape())
  await button(table, '日本語').click()
  await expect(prompt(table)).toHaveText('ベットを入力')
})

test.describe('on a Japanese system', () => {
  test.use({ locale: 'ja-JP' })

  test('the first launch is in Japanese', async ({ table }) => {
    await expect(prompt(table)).toHaveText('ベットを入力')
  })
})

test('a second tab follows the first', async ({ table, context, server }) => {
  const second = await context.newPage()
  await second.goto(server.address)
  await expect(prompt(second)).toHaveText('Place your bets')
  await play(table, bet(1, 10), deal())
  await expect(prompt(second)).toHaveText('Seat 1: bet or fold?')
})

test('an entry that was not saved is not shown, and the screen says so', async ({ table, server }) => {
  await play(table, bet(1, 10), deal())
  await expect(prompt(table)).toHaveText('Seat 1: bet or fold?')
  await server.stop('SIGKILL')
  await expect(part(table, 'contact')).toContainText('not answering')
  await play(table, decide('bet'))
  await expect(part(table, 'save-state')).toContainText('Not saved')
  await expect(table.getByRole('alert')).toContainText('nothing was saved')
  await expect(prompt(table)).toHaveText('Seat 1: bet or fold?')
})

test('paying keeps its place over a look at the history and a reload, but not into the next round', async ({
  table,
}) => {
  await play(table, sevenSeats(), pay())
  await expect(prompt(table)).toHaveText('Seat 3 Bonus: pay 15')
  for (const name of ['History', 'Table']) await link(table, name).click()
  await expect(prompt(table)).toHaveText('Seat 3 Bonus: pay 15')
  await table.reload()
  await expect(prompt(table)).toHaveText('Seat 3 Bonus: pay 15')
  await play(table, nextRound(), sevenSeats())
  await expect(part(table, 'game')).toContainText('Round 2')
  await expect(prompt(table)).toHaveText('Seat 1 Bonus: pay 100')
})

test('a seat shows every chip that it owes, and a stake that chips cannot make is queried', async ({
  table,
}) => {
  await button(table, 'Yen').click()
  await expect(button(table, 'Yen')).toContainText('✓')
  await play(table, bet(1, 1050))
  await expect(table.getByRole('alert')).toContainText('cannot make 1,050')
  await play(table, bet(1, 49_900), deal(), decide('bet'))
  const chips = seat(table, 1).locator('.pile')
  await expect(chips).toHaveText(['10K×9', '5K×1', '1K×4', '500×1', '100×3'])
  const boxes = await chips.evaluateAll((piles) => piles.map((pile) => pile.getBoundingClientRect().top))
  expect(new Set(boxes).size).toBe(1)
})

test('adding a forgotten seat does not bring back what the others have already done', async ({ table }) => {
  await play(table, bet(1, 10), bet(2, 20), deal(), decide('fold bet'), board('Kh 8h 3h'))
  await play(table, decide('check'), board('9s'), pickSeat(4))
  await table.getByRole('alert').getByRole('button').click()
  await play(table, amount(10))
  await expect(prompt(table)).toContainText('Seat 4: bet')
  await expect(part(table, 'main-bets')).toHaveText(['Folded · 10 taken', '', ''])
})
