import { expect, test } from './support/fixtures.ts'
import { chooseWay, flushRound, repeatBets, SEVEN, sevenSeatsAtShowdown } from './support/holdem-bonus.ts'
import { keys, play } from './support/keys.ts'
import { button, part, prompt, seat, sign } from './support/screen.ts'
import { enter, escape, nameSeat, nextRound } from './support/table.ts'

const dialog = (page) => page.getByRole('dialog')

test('a player buys in, plays, cashes out and leaves, all from the seat', async ({ table, sql }) => {
  await play(table, nameSeat(2))
  await table.getByLabel('Player’s name').fill('Ben')
  await button(table, 'Buy in').click()
  await table.getByRole('button', { name: '+ 100', exact: true }).dblclick()
  await button(table, 'Record the buy-in').click()
  await expect(table.getByRole('alert')).toContainText('Seat 2 bought in for 200')

  await play(table, flushRound(), keys('2n'))
  await button(table, 'Leave').click()
  await expect(dialog(table)).toContainText('Seat 2 is in this round')
  await play(table, escape())
  await dialog(table).waitFor({ state: 'detached' })
  await play(table, nextRound(), nameSeat(2))
  await button(table, 'Cash out').click()
  await table.getByLabel('Chips handed back').fill('170')
  await button(table, 'Cash out and leave').click()
  await dialog(table).waitFor({ state: 'detached' })

  await play(table, repeatBets())
  await expect(button(table, 'Deal Enter')).toBeVisible()
  await expect(seat(table, 2)).toContainText('Open seat')
  expect(sql('SELECT kind, amount, name FROM chip_movements JOIN people ON people.id = player_id')).toEqual([
    ['buy-in', 20_000, 'Ben'],
    ['return', 17_000, 'Ben'],
  ])
  expect(sql('SELECT step FROM entries WHERE round_id = 2')).toEqual([['[["ante",1,2500]]']])
})

test('a dealer who paid something else says so, plays on, and has it signed with the round', async ({
  table,
  sql,
}) => {
  await play(table, flushRound())
  await button(table, 'I paid something else').click()
  await dialog(table).getByRole('button', { name: 'Flop' }).click()
  await table.getByLabel('Amount').fill('75')
  await expect(part(table, 'owed')).toHaveText('Overpaid: recover 25 from seat 1.')
  await play(table, enter())
  await expect(button(table, 'Mispay noted')).toBeVisible()
  await table.reload()
  await button(table, 'Next round').click()
  await expect(dialog(table)).toContainText('Seat 1, Flop: +75, where +50 was due')
  await sign(table)
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT seat, bet, due, paid, made_good FROM mispays')).toEqual([[1, 'flop', 5000, 7500, 1]])
})

test('keyed at the showdown, each seat is paid as it is keyed, with the call to say', async ({
  table,
  sql,
}) => {
  await chooseWay(table, 'seat-by-seat')
  await button(table, 'More').click()
  await button(table, 'Calls to say aloud').click()
  await button(table, 'Close').click()
  const [bets, deal, board, dealer, [first, ...others]] = sevenSeatsAtShowdown()
  await play(table, bets, deal)
  await expect(part(table, 'aloud')).toHaveText('“No more bets.”')
  await play(table, board, dealer)
  await expect(part(table, 'aloud')).toContainText('Dealer has a pair of kings.')
  await play(table, first)
  await expect(prompt(table)).toHaveText('Seat 1: pay 125')
  await expect(part(table, 'also')).toHaveText('Bonus pay 100')
  await play(table, others, keys('␣␣'))
  await expect(prompt(table)).toHaveText('Seat 7: pay 75')
  await play(table, nextRound())
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT seat, net FROM seats')).toEqual(SEVEN.nets)
})
