import { expect, test } from 'vitest'
import { ante, cards, decide, FLUSH_ROUND } from '../support/holdem.ts'
import { copyOfReleased } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const tray = (ones) => [{ value: 100, count: ones }]
const VOID = [{ type: 'void-round', reason: 'misdeal' }]
const correction = (step, more = {}) => ({ round: 1, version: 1, steps: [step], reason: 'misread', ...more })
const mispay = (paid, madeGood, more = {}) => ({ round: 1, seat: 1, bet: 'ante', paid, madeGood, ...more })

/** Mika deals. The house loses 95 a round, and seat 1's Ante is due 25. */
async function afterRounds(count) {
  const table = openTable()
  await table.run('shift.count-opening', tray(1000))
  await table.run('table.dealer', 'Mika')
  for (let dealt = 0; dealt < count; dealt++) await table.play(FLUSH_ROUND)
  await table.unlock()
  return table
}

const pushed = ['round.mispay', mispay(0, false)]
const lost = ['round.correct', correction(cards(1, '4c', 1))]

test.each([
  ['the mispay, then a correction', [pushed, lost], [-2500]],
  ['a correction, then the mispay', [lost, pushed], [-2500]],
  ['the mispay, then a void', [pushed, ['round.correct', correction(VOID)]], []],
])('what is owed after %s is what is due less what was paid', async (_, calls, owed) => {
  const table = await afterRounds(1)
  for (const call of calls) await table.run(...call)
  expect((await table.run('history.open-mispays')).map((each) => each.owed)).toEqual(owed)
  expect((await table.run('shift.report', 1)).tray.mispaid).toBe(String(owed[0] ?? 0))
})

test('a correction is refused if a mispay was recorded while it was drafted', async () => {
  const table = await afterRounds(1)
  await table.run(...pushed)
  expect(await table.refusal('round.correct', correction(VOID, { makeGood: true, mispays: 0 }))).toBe(
    'books.changed',
  )
})

test('a bet has one open mispay at a time', async () => {
  const table = await afterRounds(1)
  await table.run(...lost)
  await table.run('round.mispay', mispay(0, false, { cut: 1 }))
  expect(await table.refusal('round.mispay', mispay(0, false, { cut: 2 }))).toBe('books.mispay-open')
  expect(await table.run('history.open-mispays')).toMatchObject([{ owed: 2500, dealer: 'Mika' }])
})

test.each([
  ['withdrawn', 2500, []],
  ['reopened', 3000, [-500]],
])('a mispay on a bet that a correction took away is %s against what was due then', async (_, paid, owed) => {
  const table = await afterRounds(1)
  await table.run('round.mispay', mispay(3000, true, { bet: 'river' }))
  await table.run('round.correct', correction([decide(1, 'river', 'check')]))
  await table.run('round.mispay', mispay(paid, false, { bet: 'river' }))
  expect((await table.run('history.open-mispays')).map((each) => each.owed)).toEqual(owed)
  expect((await table.run('shift.report', 1)).tray.mispaid).toBe(String(owed[0] ?? 0))
})

test('a mispay that ledger version 1 left open through a correction still owes what it did', async () => {
  const table = await afterRounds(1)
  await table.run(...lost)
  table.service.ledger.database.exec(
    "INSERT INTO mispays VALUES (1, 1, 1, 'ante', 2500, 0, 0, 2500, 1, 0, 'Sato', NULL, NULL)",
  )
  expect(await table.run('history.open-mispays')).toMatchObject([{ owed: 2500 }])
  await table.run('round.mispay', mispay(0, true))
  expect(await table.run('history.open-mispays')).toEqual([])
  expect((await table.run('shift.report', 1)).tray.mispaid).toBe('0')
})

test('the preview of a change of dealer names each run, and a round that does not exist', async () => {
  const table = await afterRounds(3)
  await table.run('round.reassign', { first: 3, last: 9, dealer: 'Ren' })
  expect((await table.run('activity.page'))[0].details).toEqual({ first: 3, last: 3, name: 'Ren' })
  await table.key([ante(1, 5)])
  expect(await table.run('history.dealers', { first: 1, last: 4 })).toEqual({
    runs: [
      { first: 1, last: 2, dealer: 'Mika' },
      { first: 3, last: 3, dealer: 'Ren' },
    ],
    missing: 4,
    closedShifts: [],
  })
})

test('the chart has a point for each round and each correction, and none for a change of dealer', async () => {
  const table = await afterRounds(2)
  await table.run(...lost)
  await table.run('round.reassign', { first: 1, last: 2, dealer: 'Ren' })
  expect((await table.run('shift.report', 1)).running).toEqual([
    { round: 1, corrected: 0, total: '-9500' },
    { round: 2, corrected: 0, total: '-19000' },
    { round: 1, corrected: 1, total: '6000' },
  ])
})

test('a change of dealer after the close opens no shift, and both the report and the round tell of it', async () => {
  const table = await afterRounds(2)
  await table.run('shift.close', { shift: 1, count: tray(810) })
  const closed = await table.run('shift.report', 1)
  await table.run('round.reassign', { first: 2, last: 2, dealer: 'Ren' })

  expect((await table.view()).shift).toBeNull()
  expect(await table.run('shift.report', 1)).toEqual({
    ...closed,
    sinceClose: [expect.objectContaining({ round: 2, by: 'Sato', reason: 'Mika → Ren' })],
  })
  expect((await table.run('round.detail', 2)).reported).toEqual({ shift: 1, dealer: 'Mika' })
  expect((await table.run('history.page', { filter: {} })).rows).toMatchObject([
    { dealer: 'Ren', reassigned: 1 },
    { dealer: 'Mika', reassigned: 0 },
  ])
  expect(await table.run('ledger.audit', closed.chainHead)).toMatchObject({ ok: true })
})

test('a closed report from release 1 tells that its mispay was made good in a later shift', async () => {
  const table = openTable(copyOfReleased())
  expect(await table.run('shift.report', 1)).toMatchObject({
    mispays: [{ round: 2 }, { round: 4, madeGood: false }],
    mispaysSinceClose: [{ round: 4, shiftId: 3, madeGood: true }],
  })
  for (const shift of [2, 3]) expect((await table.run('shift.report', shift)).mispaysSinceClose).toEqual([])
})

test("a mispay's later records reach the report of the round's shift, and of the shift that found it", async () => {
  const table = await afterRounds(1)
  await table.run('shift.close', { shift: 1, count: null })
  await table.run(...pushed)
  await table.run('shift.close', { shift: 2, count: null })
  await table.run('round.mispay', mispay(0, true))
  await table.run('shift.close', { shift: 3, count: null })
  const since = async (shift) =>
    (await table.run('shift.report', shift)).mispaysSinceClose.map(({ shiftId }) => shiftId)
  expect([await since(1), await since(2), await since(3)]).toEqual([[2, 3], [3], []])
})

test('a change of dealer follows a rename of either dealer, and the stored text stays', async () => {
  const table = openTable(copyOfReleased())
  await table.unlock('Supervisor', '4821')
  await table.run('people.rename', { name: 'Aoi', to: 'Aoi K' })
  const { revisions, chainHead } = await table.run('shift.report', 1)
  expect(revisions.map(({ reason }) => reason)).toEqual(['misread', 'Ben → Aoi K'])

  await table.run('people.rename', { name: 'Ben', to: 'Benjamin' })
  expect((await table.run('round.detail', 4)).versions.at(-1).reason).toBe('Benjamin → Aoi K')
  await table.run('round.reassign', { first: 6, last: 6, dealer: 'Aoi' })
  expect((await table.run('shift.report', 2)).sinceClose.at(-1).reason).toBe('– → Aoi K')
  expect(table.rows('SELECT reason FROM corrections WHERE id = 6')).toEqual([{ reason: 'Ben → Aoi' }])
  expect(await table.run('ledger.audit', chainHead)).toMatchObject({ ok: true })
})

test('an opening count is set against the last closing count', async () => {
  const table = await afterRounds(1)
  await table.run('shift.close', { shift: 1, count: tray(905) })
  await table.run('shift.count-opening', tray(880))
  expect(await table.run('shift.page')).toMatchObject([
    { handover: { shift: 1, closing: '90500', since: '0', difference: '-2500' } },
    { handover: null },
  ])
  expect((await table.run('activity.page'))[0]).toMatchObject({ kind: 'opening-differs' })

  await table.run('shift.count-opening', tray(905))
  expect((await table.run('shift.report', 2)).handover.difference).toBe('0')
})

test('what an uncounted shift booked between two counts is no difference, and nor is a new unit', async () => {
  const table = await afterRounds(1)
  await table.run('shift.close', { shift: 1, count: tray(905) })
  await table.run('round.correct', correction(VOID))
  await table.run('shift.count-opening', tray(1000))
  expect((await table.run('shift.report', 3)).handover).toMatchObject({ since: '9500', difference: '0' })

  await table.run('shift.close', { shift: 3, count: tray(1000) })
  await table.run('settings.preset', 'yen')
  await table.run('shift.count-opening', tray(5))
  expect((await table.run('shift.report', 4)).handover).toBeNull()
})

test('each count towards the close is kept, and so is the note', async () => {
  const table = await afterRounds(1)
  for (const ones of [900, 904]) await table.run('shift.count-closing', { shift: 1, count: tray(ones) })
  expect((await table.run('shift.report', 1)).tray.variance).toBeNull()
  await table.run('shift.close', { shift: 1, count: tray(904), note: 'One chip on the floor' })
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { variance: '-100' },
    blindCounts: [{ total: 90_000 }, { total: 90_400 }],
    note: 'One chip on the floor',
  })
  expect(await table.refusal('shift.count-closing', { shift: 1, count: tray(905) })).toBe('books.no-shift')
})
