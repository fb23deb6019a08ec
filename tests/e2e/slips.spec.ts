import { startServing } from '../support/cli.ts'
import { expect, test } from './support/fixtures.ts'
import {
  allBet,
  bet,
  board,
  dealerShows,
  decide,
  muck,
  pay,
  pickBoardCard,
  sevenSeats,
} from './support/holdem-bonus.ts'
import { keys, play } from './support/keys.ts'
import { button, part, prompt } from './support/screen.ts'
import { deal, enter, escape, pickSeat } from './support/table.ts'

const alert = (page) => page.getByRole('alert')
const facts = (sql) => sql('SELECT step FROM entries').flatMap(([step]) => JSON.parse(step))

/** As a layout sends them: each key's place on the board, and the character that it writes there. */
const typeOnLayout = (page, presses) =>
  page.evaluate((all) => {
    for (const [code, key, shiftKey] of all)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key, shiftKey, bubbles: true }))
  }, presses)

test('a card typed at a decision changes no earlier one, unless Enter says so', async ({ table, sql }) => {
  await play(table, bet(4, 10), bet(6, 10), deal(), allBet(), board('Kh 8h 3h'), decide('bet'), keys('4c'))
  await expect(alert(table)).toContainText('Seat 4’s Turn stands as Bet. Change it to Check?')
  expect(facts(sql).at(-1)).toEqual(['decide', 4, 'turn', 'bet'])
  await button(table, 'Change it').click()
  await expect(alert(table)).toContainText('Changed')
  expect(facts(sql).at(-1)).toEqual(['decide', 4, 'turn', 'check'])
})

test('a bounced M mucks one seat', async ({ table }) => {
  await play(table, bet(1, 10), bet(2, 10), bet(3, 10), deal(), allBet(), board('Kh 8h 3h'), allBet())
  await play(table, board('9s'), allBet(), board('2d'), dealerShows('Ks Qd'))
  await typeOnLayout(table, [
    ['KeyM', 'm'],
    ['KeyM', 'm'],
  ])
  await play(table, keys('ah'))
  await expect(prompt(table)).toHaveText('Seat 2: card 2 of 2')
  await play(table, keys('ad'), muck())
  await expect(prompt(table)).toContainText('pay')
})

test('a German comma and an AZERTY point are the decimal point, and a stray key books nothing', async ({
  table,
  sql,
}) => {
  const digit = (number, shift?) => [`Digit${number}`, `${number}`, shift]
  const ENTER = ['Enter', 'Enter']
  await button(table, 'Dollars').click()
  await expect(button(table, 'Dollars')).toContainText('✓')
  await typeOnLayout(table, [digit(1), digit(1), digit(2), ['Comma', ','], digit(5), ENTER])
  await typeOnLayout(table, [digit(2, true), digit(7, true), ['Comma', '.', true], digit(5, true), ENTER])
  await typeOnLayout(table, [digit(3), digit(2), ['Semicolon', 'ö'], digit(5), ENTER])
  await expect(alert(table)).toContainText('ö')
  expect(facts(sql)).toEqual([
    ['ante', 1, 1250],
    ['ante', 2, 750],
  ])
})

test('two quick clicks on a chip both count, and a double click on Set does not deal', async ({
  table,
  sql,
}) => {
  await play(table, pickSeat(1))
  await table.getByRole('button', { name: '+ 5', exact: true }).dblclick()
  await button(table, 'Set Enter').dblclick()
  await play(table, pickSeat(2))
  await expect(prompt(table)).toHaveText('Seat 2: Ante')
  expect(facts(sql)).toEqual([['ante', 1, 1000]])
})

test('a card that is fixed while paying goes back to the seats already paid', async ({ table }) => {
  await play(table, sevenSeats(), pay(), pay(), pay(), pay())
  await expect(prompt(table)).toHaveText('Seat 2: pay 30')
  await play(table, pickBoardCard(4), board('6s'))
  await expect(prompt(table)).toHaveText('Seat 1 has changed: take back 250')
  await play(table, enter())
  await expect(alert(table)).toContainText('Seat 2’s payout has changed too')
  await expect(part(table, 'game')).toContainText('Round 1')
})

test('the place in paying outlasts a restart on another port', async ({ table, server, ledger, sql }) => {
  await play(table, sevenSeats(), pay(), pay(), pay())
  await expect(prompt(table)).toHaveText('Seat 1: pay 125')
  await expect.poll(() => sql("SELECT bookmark ->> '$.place.stop.part' FROM tables")).toEqual([['main']])
  await table.goto('about:blank')
  await server.stop()
  const again = await startServing(['serve', '--ledger', ledger, '--port', '0'])
  try {
    expect(new URL(again.address).port).not.toBe(new URL(server.address).port)
    await table.goto(again.address)
    await expect(prompt(table)).toHaveText('Seat 1: pay 125')
    await table.goto('about:blank')
  } finally {
    await again.stop()
  }
})

test('a refusal and a change each have a sound, until it is switched off', async ({ table }) => {
  await table.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.notes = []
    OscillatorNode.prototype.start = function (at) {
      window.notes.push(this.frequency.value)
      start.call(this, at)
    }
  })
  const notes = () => table.evaluate(() => window.notes)
  await play(table, bet(1, 10), deal(), decide('bet'), board('Kh 8h 3h'), keys(';'))
  await expect.poll(notes).toEqual([330, 220])
  await table.waitForTimeout(500)
  await play(table, pickBoardCard(1), board('Ks'))
  await expect.poll(notes).toEqual([330, 220, 660, 880])

  await button(table, 'More').click()
  await button(table, 'Sound').click()
  await expect(button(table, 'Sound')).toHaveAttribute('aria-pressed', 'false')
  await play(table, escape())
  await table.getByRole('dialog').waitFor({ state: 'detached' })
  await play(table, keys(';'))
  await expect(alert(table)).toContainText('The ; key does nothing here')
  expect(await notes()).toHaveLength(4)
})
