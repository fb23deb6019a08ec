import { describe, expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { bettingOf } from '#core/games/indian-poker/play/betting.ts'
import { seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { rejoining } from '#core/games/indian-poker/play/match.ts'
import { standingsOf } from '#core/games/indian-poker/play/standings.ts'
import { SEATS } from '#core/round/seat.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { act, card, join } from '../support/indian.ts'
import { openTable } from '../support/table.ts'

const END = { type: 'end-match' }
const felt = async (table) => feltOf((await table.view()).round)
const players = async (table) => (await table.view()).setup.players
const name = (table, seat, called) => table.run('table.name-seat', { seat, name: called })
const leave = async (table, seat) => table.key([{ type: 'leave', seat, name: (await players(table))[seat] }])
const stacks = async (table) =>
  Object.fromEntries(Object.values((await felt(table)).seats).map(({ seat, stack }) => [seat, stack / 100]))

async function standings(table) {
  const { round, setup, formerNames } = await table.view()
  return standingsOf(feltOf(round), setup.players, (each) => new Map(formerNames).get(each) ?? each).map(
    (each) => [each.name, each.gain / 100],
  )
}

/** Everyone checks, and the winner has the only ace. */
async function wins(table, winner) {
  await table.key([{ type: 'deal' }])
  const { order } = bettingOf(await felt(table))
  const cards = order.map((seat) => card(seat, seat === winner ? 'As' : `${seat + 2}h`))
  await table.run('table.enter', [...order.map((seat) => act(seat, 'check')), ...cards])
  return table.run('table.confirm')
}

/** Ben has 11, Chika 8, and Aoi, who won the first round, has left seat 1 with 11. */
async function afterAoiLeft(named = true) {
  const table = openTable()
  await table.run('table.game', 'indian-poker')
  await table.key([join(1), join(2), join(3)])
  for (const [index, each] of [named ? 'Aoi' : null, 'Ben', 'Chika'].entries())
    await name(table, index + 1, each)
  await wins(table, 1)
  await wins(table, 2)
  await leave(table, 1)
  return table
}

describe('a player who left', () => {
  test.each([
    ['sits and is named', (table) => table.key([join(5)]).then(() => name(table, 5, 'ＡＯＩ'))],
    ['is named and sits', (table) => name(table, 5, 'aoi').then(() => table.key([join(5)]))],
    [
      'is picked from the leavers',
      async (table) => table.run('table.enter', [join(5), rejoining(5, (await felt(table)).leavers[0])]),
    ],
  ])('and %s has their own stack, and is ranked once', async (_, comeBack) => {
    const table = await afterAoiLeft()
    await comeBack(table)
    expect(await stacks(table)).toEqual({ 2: 11, 3: 8, 5: 11 })
    await wins(table, 5)
    await table.key([END])
    expect(await standings(table)).toEqual([
      ['Aoi', 3],
      ['Ben', 0],
      ['Chika', -3],
    ])
  })

  test('is a leaver again after an undo, and cannot come back twice', async () => {
    const table = await afterAoiLeft()
    const back = rejoining(1, (await felt(table)).leavers[0])
    await table.key([join(1), back])
    expect(await table.refusal('table.enter', [back])).toBe('bad-seat.no-leaver')
    await table.key(['undo'])
    expect([await stacks(table), await players(table)]).toEqual([
      { 1: 10, 2: 11, 3: 8 },
      { 2: 'Ben', 3: 'Chika' },
    ])
  })

  test('is known under a later name, and after a switch of game', async () => {
    const table = await afterAoiLeft()
    await table.unlock()
    await table.run('people.rename', { name: 'Aoi', to: 'Aoi K' })
    await table.key([join(1)])
    for (const game of ['holdem-bonus', 'indian-poker']) await table.run('table.game', game)
    await name(table, 1, 'Aoi K')
    for (const game of ['holdem-bonus', 'indian-poker']) await table.run('table.game', game)
    expect([(await stacks(table))[1], (await players(table))[1]]).toEqual([11, 'Aoi K'])
  })

  test('and is named only during a later round is still ranked once', async () => {
    const table = await afterAoiLeft()
    await table.key([join(1), { type: 'deal' }])
    await name(table, 1, 'Aoi')
    await table.key(['undo'])
    await wins(table, 1)
    await table.key([END])
    expect((await standings(table))[0]).toEqual(['Aoi', 3])
    expect(await standings(table)).toHaveLength(3)
  })

  test('is reached by corrections to the rounds of both sittings, when recognised late', async () => {
    const table = await afterAoiLeft(false)
    await table.key([join(4)])
    await wins(table, 4)
    await table.key([rejoining(4, (await felt(table)).leavers[0])])
    await wins(table, 3)
    expect(await stacks(table)).toEqual({ 2: 9, 3: 9, 4: 12 })
    await table.unlock()
    const lost = (round, seat) =>
      table.run('round.correct', { round, version: 1, steps: [[card(seat, '2s')]], reason: 'misread' })
    await lost(1, 1)
    await lost(3, 4)
    expect(await stacks(table)).toEqual({ 2: 9, 3: 15, 4: 6 })
    expect((await felt(table)).leavers).toEqual([])
  })

  test.each([1, 2, 3])('keeps all that they won and lost, whoever comes and goes (seed %i)', async (seed) => {
    const random = new Random(seed)
    const table = openTable()
    await table.run('table.game', 'indian-poker')
    await table.run('settings.agree', { game: 'indian-poker', rules: { rounds: 100, startingStack: 50 } })
    const gains = { Aoi: 0, Ben: 0, Chika: 0, Dai: 0 }
    for (let turn = 0; turn < 60; turn++) {
      const [seated, who] = [await players(table), random.pick(Object.keys(gains))]
      const seat = SEATS.find((each) => seated[each] === who)
      const playing = seatsInPlay(await felt(table))
      if (!seat) {
        const open = random.pick(SEATS.filter((each) => !seated[each]))
        await table.key([join(open)])
        await name(table, open, who)
        expect((await stacks(table))[open]).toBe(50 + gains[who])
      } else if (playing.length > 1 && random.chance(0.6)) {
        await wins(table, seat)
        for (const each of playing) gains[seated[each]] += each === seat ? playing.length - 1 : -1
      } else await leave(table, seat)
    }
    await table.key([END])
    const moved = (all) => all.filter(([, gain]) => gain !== 0).sort()
    expect(moved(await standings(table))).toEqual(moved(Object.entries(gains)))
    await table.service.close()
    expect(auditFile(table.path).ok).toBe(true)
  })
})

describe('an unfinished match', () => {
  test('is ended, stays so after a restart, and goes on after an undo', async () => {
    const first = await afterAoiLeft()
    await first.key([END])
    await first.service.close()
    const table = openTable(first.path)
    expect(await standings(table)).toHaveLength(3)
    for (const fact of [END, { type: 'deal' }])
      expect(await table.refusal('table.enter', [fact])).toBe('bad-action.match-over')
    await table.key(['undo', { type: 'deal' }])
    expect(await table.refusal('table.enter', [END])).toBe('bad-action.already-dealt')
  })

  test('leaves nothing to the next one', async () => {
    const table = await afterAoiLeft()
    await table.key([END, { type: 'new-match' }, join(1)])
    await name(table, 1, 'Aoi')
    expect(await stacks(table)).toEqual({ 1: 10, 2: 10, 3: 10 })
    await wins(table, 3)
    expect(await felt(table)).toMatchObject({ match: 2, round: 2, ended: false, leavers: [] })
  })
})
