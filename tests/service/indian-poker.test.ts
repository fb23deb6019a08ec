import { describe, expect, test } from 'vitest'
import { feltOf } from '#core/games/felt-of.ts'
import { standingsOf } from '#core/games/indian-poker/play/standings.ts'
import { jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'
import { copyOfReleased } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const showdown = (first, second) => [
  { type: 'deal' },
  act(first, 'check'),
  act(second, 'check'),
  card(1, 'As'),
  card(2, 'Ks'),
]
const stacks = async (table) =>
  Object.values(feltOf((await table.view()).round).seats).map(({ stack }) => stack / 100)

async function afterOneRound() {
  const table = openTable()
  await table.run('table.game', 'indian-poker')
  await table.play([join(1), join(2), ...showdown(1, 2)])
  return table
}

test('stacks carry over, cannot be undone, and survive a switch of game', async () => {
  const table = await afterOneRound()
  expect(await table.refusal('table.enter', 'undo')).toBe('bad-action.nothing-to-undo')
  await table.key([{ type: 'top-up', seat: 2, amount: 500 }])
  await table.run('table.game', 'holdem-bonus')
  await table.key(FLUSH_ROUND)
  expect(await table.refusal('table.game', 'indian-poker')).toBe('bad-action.mid-round')
  await table.run('table.confirm')
  await table.run('table.game', 'indian-poker')
  expect(await stacks(table)).toEqual([11, 14])
})

test('a correction reaches the stacks once, whether it is of the last round or an earlier one', async () => {
  const table = await afterOneRound()
  await table.play(showdown(2, 1))
  await table.unlock()
  const correct = (round) =>
    table.run('round.correct', { round, version: 1, steps: [[card(1, '2s')]], reason: 'misread' })
  await correct(2)
  expect(await stacks(table)).toEqual([10, 10])
  await correct(1)
  expect(await stacks(table)).toEqual([8, 12])
  await table.play(showdown(1, 2))
  expect(await stacks(table)).toEqual([9, 11])
})

test.each([
  ['confirmed', (table) => table.play(showdown(2, 1).slice(1)), [10, 10]],
  ['undone', (table) => table.key(['undo']).then(() => table.play(showdown(2, 1))), [10, 10]],
])('a correction during a round reaches the stacks once, when that round is %s', async (_, finish, due) => {
  const table = await afterOneRound()
  await table.key([{ type: 'deal' }])
  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [[card(1, '2s')]], reason: 'misread' })
  await finish(table)
  expect(await stacks(table)).toEqual(due)
  await table.play(showdown(1, 2))
  expect(await stacks(table)).toEqual([11, 9])
})

test.each([1, 2])('a correction of round %i never reaches a newcomer to the same seat', async (round) => {
  const table = await afterOneRound()
  await table.play(showdown(2, 1))
  await table.key([{ type: 'leave', seat: 2 }, join(2)])
  await table.unlock()
  await table.run('round.correct', { round, version: 1, steps: [[card(1, '2s')]], reason: 'misread' })
  expect(await stacks(table)).toEqual([10, 10])
})

test('a name leaves with its player, and comes back with an undo', async () => {
  const table = await afterOneRound()
  const players = async () => (await table.view()).setup.players
  await table.run('table.name-seat', { seat: 2, name: 'Aoi' })
  await table.key([{ type: 'leave', seat: 2, name: 'Aoi' }])
  expect(await players()).toEqual({})
  await table.key(['undo'])
  expect(await players()).toEqual({ 2: 'Aoi' })
})

test('a player who left stays in the standings, where a correction still reaches them', async () => {
  const table = await afterOneRound()
  await table.play([{ type: 'leave', seat: 2, name: 'Aoi' }, join(2), ...showdown(2, 1)])
  await table.key([join(3), { type: 'leave', seat: 3 }, { type: 'leave', seat: 2, name: 'Ren' }])
  const standings = async () =>
    standingsOf(feltOf((await table.view()).round)).map(({ leaver, gain }) => [leaver?.name, gain / 100])
  expect(await standings()).toEqual([
    [undefined, 2],
    ['Aoi', -1],
    ['Ren', -1],
  ])
  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [[card(1, '2s')]], reason: 'misread' })
  expect(await standings()).toEqual([
    ['Aoi', 1],
    [undefined, 0],
    ['Ren', -1],
  ])
  await table.key([{ type: 'new-match' }])
  expect(feltOf((await table.view()).round).leavers).toEqual([])
})

test('a corrected top-up reaches the stack, and is no gain', async () => {
  const table = await afterOneRound()
  const round = (amount) => [{ type: 'top-up', seat: 2, amount }, ...showdown(2, 1)]
  await table.play(round(5000))
  await table.play(showdown(1, 2))
  await table.unlock()
  const steps = [...round(5000).map(() => 'undo'), round(500)]
  await table.run('round.correct', { round: 2, version: 1, steps, reason: 'five, not fifty' })
  expect(feltOf((await table.view()).round).seats[2]).toMatchObject({ stack: 1200, bought: 1500 })
})

describe('a correction of who played conserves the chips of the match', () => {
  const threeWay = (...order) => [
    { type: 'deal' },
    ...order.map((seat) => act(seat, 'check')),
    ...[card(1, 'As'), card(2, 'Ks'), card(3, '2c')],
  ]
  const ofThree = [join(1), join(2), join(3), ...threeWay(1, 2, 3)]
  const ofTwo = [join(1), join(2), ...showdown(1, 2)]

  test.each([
    ['a player who was forgotten', [ofTwo, showdown(2, 1)], ofThree, { 1: 3, 2: -2, 3: -1 }],
    ['one who was seated late', [ofTwo, [join(3), ...threeWay(1, 2, 3)]], ofThree, { 1: 4, 2: -2, 3: -2 }],
    ['one who never played', [ofThree, threeWay(2, 3, 1)], ofTwo, { 1: 3, 2: -2, 3: -1 }],
    [
      'one who left a round later',
      [ofThree, [{ type: 'leave', seat: 3 }, ...showdown(2, 1)], showdown(1, 2)],
      threeWay(2, 3, 1),
      { 1: 5, 2: -3, 3: -2 },
    ],
    [
      'seats keyed in another order',
      [ofTwo, showdown(2, 1)],
      [join(2), join(1), ...showdown(1, 2), card(1, '2s')],
      { 1: 0, 2: 0 },
    ],
  ])('%s', async (_, rounds, meant, gains) => {
    const table = openTable()
    await table.run('table.game', 'indian-poker')
    for (const round of rounds) await table.play(round)
    await table.unlock()
    const steps = [...rounds.at(-2).map(() => 'undo'), meant]
    await table.run('round.correct', { round: rounds.length - 1, version: 1, steps, reason: 'seating' })
    const { seats, leavers } = feltOf((await table.view()).round)
    expect(
      [...Object.values(seats), ...leavers].map(({ seat, stack, bought }) => [
        `${seat}`,
        (stack - bought) / 100,
      ]),
    ).toEqual(Object.entries(gains))
  })
})

test('practice chips never touch the tray, and the ledger tools cover the game', async () => {
  const table = await afterOneRound()
  expect(await table.run('shift.report', 1)).toMatchObject({
    rounds: 1,
    staked: '0',
    tray: { houseNet: '0' },
    byPlayer: [],
    practice: [{ count: 2 }],
  })
  await table.unlock()
  expect(
    await table.refusal('round.mispay', { round: 1, seat: 1, bet: 'pot', paid: 0, madeGood: false }),
  ).toBe('books.no-bet')

  const [here, there] = [table.path, scratch('other.sqlite')].map((path) => ['--ledger', path])
  expect(tableside(['export', '--format', 'csv', ...here]).stderr).toContain('other games left out: 1')
  const exported = tableside(['export', ...here]).stdout
  expect(jsonLines(tableside(['settle', '-', '--json'], exported).stdout)).toMatchObject([
    { pot: 2, winners: [1] },
  ])
  expect(tableside(['import', '-', ...there], exported).status).toBe(0)
  expect([here, there].map((ledger) => tableside(['audit', ...ledger]).status)).toEqual([0, 0])
})

test('chips that release 1 owed to a stack arrive, though its clock had been set back', async () => {
  expect(await stacks(openTable(copyOfReleased('clock-set-back.sqlite')))).toEqual([10, 10])
})
