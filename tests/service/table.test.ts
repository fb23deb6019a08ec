import { expect, test } from 'vitest'
import { Service } from '#service/service.ts'
import { ante, bonus, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

test('a round is in the books only once it is confirmed', async () => {
  const table = openTable()
  await table.run('table.name-seat', { seat: 1, name: 'Aoi' })
  await table.key(FLUSH_ROUND)
  expect(table.rows('SELECT * FROM bets')).toEqual([])

  await table.run('table.confirm')
  expect(
    table.rows('SELECT seat, name, outcome, hand, net FROM seats LEFT JOIN people ON id = player_id'),
  ).toEqual([
    { seat: 1, name: 'Aoi', outcome: 'win', hand: 'flush', net: 12_500 },
    { seat: 2, name: null, outcome: 'lose', hand: 'high-card', net: -3000 },
  ])
  expect(await table.refusal('table.confirm')).toBe('bad-action.unfinished')
})

test('an unfinished round cannot be confirmed', async () => {
  const table = openTable()
  await table.key(FLUSH_ROUND.slice(0, -1))
  expect(await table.refusal('table.confirm')).toBe('missing-cards.cards-or-muck')
})

test("undo goes back as far as the round's start, and stays on the record", async () => {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  await table.key([ante(1, 5), 'undo'])
  expect(await table.refusal('table.enter', 'undo')).toBe('bad-action.nothing-to-undo')
  expect(table.rows('SELECT step FROM entries WHERE round_id = 2')).toEqual([
    { step: '[["ante",1,500]]' },
    { step: 'undo' },
  ])
})

test('a retry is harmless, and a stale window is refused', async () => {
  const table = openTable()
  const first = { id: 'same', revision: 0 }
  await table.run('table.enter', [ante(1, 5)], first)
  await table.run('table.enter', [ante(1, 5)], first)
  // A window is ahead of the table after a restore.
  for (const revision of [0, 99, undefined])
    expect(await table.refusal('table.enter', [ante(1, 9)], { revision })).toBe('stale')
  expect((await table.view()).round.steps).toEqual([[ante(1, 5)]])
})

test('bets are held to the limits, and a refused step leaves nothing behind', async () => {
  const table = openTable()
  await table.run('settings.preset', 'dollar')
  expect(await table.refusal('table.enter', [ante(1, 4)])).toBe('out-of-limit')
  expect(await table.refusal('table.enter', [ante(1, 5), bonus(1, 101)])).toBe('out-of-limit')
  expect(table.rows('SELECT * FROM rounds')).toEqual([])
})

test('limits wait for the next round and a unit is refused, unless this one was undone to nothing', async () => {
  const table = openTable()
  await table.key([ante(1, 5)])
  await table.unlock()
  const seen = await table.run('settings.read')
  const limits = { ...seen.limits, ante: { min: 1000, max: 5000 } }
  await table.run('settings.save', { seen, settings: { ...seen, limits } })
  expect(await table.refusal('settings.preset', 'yen')).toBe('books.mixed-units')
  expect((await table.view()).settings).toEqual(seen)
  await table.key(['undo'])
  await table.run('settings.preset', 'yen')
  expect((await table.view()).settings.currency).toBe('JPY')
})

test.each([
  null,
  'table.view',
  { name: 'constructor' },
  { name: 'table.enter', id: 'a', revision: 0, input: [{ type: 'ante', seat: 8, amount: 1 }] },
])('the malformed message %j is refused', async (message) => {
  expect((await openTable().service.call(message)).refusal.code).toBe('bad-request')
})

test('a second console on the same ledger is refused', () => {
  expect(() => new Service(openTable().path)).toThrow('ledger.in-use')
})

test('a write that fails says why, is not shown as saved, and can be keyed again', async () => {
  const table = openTable()
  await table.key([ante(1, 5)])
  const { database } = table.service.ledger
  database.pragma('query_only = ON')
  const reply = await table.send('table.enter', [ante(2, 5)])
  expect(reply.refusal.code).toBe('ledger.read-only')
  expect(reply.table.round.steps).toHaveLength(1)

  database.pragma('query_only = OFF')
  await table.key([ante(2, 5)])
  expect((await table.view()).round.steps).toHaveLength(2)
})

test('a full disk refuses the entry, and keeps every earlier one', async () => {
  const table = openTable()
  await table.key([ante(1, 5)])
  table.service.ledger.database.pragma('max_page_count = 1')
  let saved = 1
  let reply
  while ((reply = await table.send('table.enter', [ante(1, 5)])).ok && saved < 2000) saved++
  expect(reply.refusal.code).toBe('ledger.full')
  expect((await table.view()).round.steps).toHaveLength(saved)
})
