import { expect, test } from 'vitest'
import { afterOneRound, correction, mispay, tray } from '../support/books.ts'
import { ante, bonus, cards, decide, FLUSH_ROUND } from '../support/holdem.ts'

test('a correction keeps the original, can be corrected itself, and leaves the live round alone', async () => {
  const table = await afterOneRound()
  await table.key([ante(3, 5)])
  await table.run('round.correct', correction([cards(1, '4c', 1)]))
  expect(await table.refusal('round.correct', correction([cards(1, '4h', 1)]))).toBe('books.changed')
  await table.run('round.correct', correction(['undo', [{ type: 'void-seat', seat: 2, reason: '-' }]], 2))

  const { versions } = await table.run('round.detail', 1)
  expect(versions.map(({ houseNet, by }) => [houseNet, by])).toEqual([
    [-9500, null],
    [15_500, 'Sato'],
    [-12_500, 'Sato'],
  ])
  expect(table.rows('SELECT sum(net) AS net FROM current_bets')).toEqual([{ net: 12_500 }])
  expect((await table.view()).round.steps).toEqual([[ante(3, 5)]])
})

test('a correction needs a reason, a change, and a finished round', async () => {
  const table = await afterOneRound()
  expect(await table.refusal('round.correct', { ...correction([cards(1, '4c', 1)]), reason: ' ' })).toBe(
    'bad-request',
  )
  expect(await table.refusal('round.correct', correction([[ante(1, 25)]]))).toBe('books.no-change')
  expect(await table.refusal('round.correct', correction(['undo']))).toBe('missing-cards.cards-or-muck')
  expect((await table.run('round.detail', 1)).entries).toHaveLength(FLUSH_ROUND.length)
})

test('a correction is held to the rules of play', async () => {
  const table = await afterOneRound()
  expect(await table.refusal('round.correct', correction([cards(2, 'Jh')]))).toBe('duplicate-card')
  expect(await table.refusal('round.correct', correction([[bonus(5, 5)]]))).toBe('bad-action.bonus-alone')
})

test("what is put right after a shift closed is booked in the current one, and leaves the closed one's report as it was", async () => {
  const table = await afterOneRound()
  await table.run('shift.close', { shift: 1, count: tray(905) })
  const closed = await table.run('shift.report', 1)
  expect(closed.tray).toMatchObject({ variance: '0', tableWin: '-9500' })

  await table.run('round.correct', correction([[{ type: 'void-round', reason: 'misdeal' }]]))
  await table.run('round.reassign', { first: 1, last: 1, dealer: 'Ren' })
  await table.run('round.mispay', mispay(500, false))
  expect(await table.refusal('settings.preset', 'dollar')).toBe('books.mixed-units')
  expect(await table.run('shift.report', 1)).toEqual({
    ...closed,
    sinceClose: [
      expect.objectContaining({ round: 1, kind: 'correction', houseChange: 9500 }),
      expect.objectContaining({ round: 1, kind: 'reassignment', reason: 'Mika → Ren' }),
    ],
    mispaysSinceClose: [expect.objectContaining({ round: 1, shiftId: 2, paid: 500, madeGood: false })],
  })
  expect(await table.run('shift.report', 2)).toMatchObject({
    rounds: 0,
    tray: { houseNet: '9500', mispaid: '-500', variance: null },
  })
})

test('a mispay counts against the dealer, and moves the expected tray only until it is made good', async () => {
  const table = await afterOneRound()
  await table.run('round.mispay', mispay(0, false))
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { expected: '93000' },
    byDealer: [{ name: 'Mika', mispays: 1 }],
  })
  await table.run('round.mispay', mispay(0, true))
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { expected: '90500' },
    byDealer: [{ mispays: 1 }],
  })
  await table.run('round.mispay', mispay(2500, true))
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { expected: '90500' },
    byDealer: [{ mispays: 0 }],
  })
})

test.each([
  ['found, and not made good', [], [mispay(0, false)], 930],
  ['found and made good', [], [mispay(0, true)], 905],
  ['made good, and then withdrawn', [], [mispay(0, true), mispay(2500, true)], 930],
  ['left open, and then made good', [mispay(0, false)], [mispay(0, true)], 905],
  ['left open, and then withdrawn', [mispay(0, false)], [mispay(2500, false)], 930],
  ['withdrawn, and then found after all', [mispay(1000, true), mispay(2500, true)], [mispay(0, true)], 905],
  ['reopened, and then really made good', [mispay(0, true)], [mispay(0, false), mispay(0, true)], 905],
  ['made good, and then restated', [mispay(0, true)], [mispay(500, true)], 930],
])("an earlier shift's mispay that is %s leaves no variance", async (_, before, after, counted) => {
  const table = await afterOneRound()
  for (const each of before) await table.run('round.mispay', each)
  await table.run('shift.close', { shift: 1, count: tray(930) })
  await table.run('shift.count-opening', tray(930))
  for (const each of after) await table.run('round.mispay', each)
  await table.run('shift.close', { shift: 2, count: tray(counted) })
  expect((await table.run('shift.report', 2)).tray.variance).toBe('0')
})

test.each([
  [true, 905],
  [false, 930],
])(
  'a correction of another bet leaves a mispay in its own shift (made good: %s)',
  async (madeGood, counted) => {
    const table = await afterOneRound()
    await table.run('shift.close', { shift: 1, count: tray(930) })
    await table.run('shift.count-opening', tray(930))
    await table.run('round.correct', correction([cards(2, '5d', 1)]))
    await table.run('round.mispay', mispay(0, madeGood))
    await table.run('shift.close', { shift: 2, count: tray(counted) })
    expect((await table.run('shift.report', 2)).tray.variance).toBe('0')
  },
)

test('a mispay can still be withdrawn or made good after a correction changes its bet', async () => {
  const table = await afterOneRound()
  const river = (madeGood) => ({ ...mispay(500, madeGood), bet: 'river' })
  await table.run('round.mispay', mispay(-2500, true))
  await table.run('round.mispay', river(false))
  await table.run('round.correct', correction([[...cards(1, '4c', 1), decide(1, 'river', 'check')]]))
  await table.run('round.mispay', mispay(-2500, true))
  await table.run('round.mispay', river(true))
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { mispaid: '0' },
    byDealer: [{ mispays: 1 }],
  })
})

test('a late correction is listed, with its money, under the dealer whose round it now is', async () => {
  const table = await afterOneRound()
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('round.correct', correction([cards(1, '4c', 1)]))
  await table.run('round.reassign', { first: 1, last: 1, dealer: 'Ren' })
  expect((await table.run('shift.report', 2)).byDealer).toMatchObject([
    { name: 'Ren', houseNet: '25000', corrections: 1 },
  ])
})

test('reassigned rounds move to the other dealer, with no change to the money', async () => {
  const table = await afterOneRound()
  await table.play(FLUSH_ROUND)
  expect(await table.run('round.reassign', { first: 2, last: 9, dealer: 'Ren' })).toBe(1)
  expect(await table.run('shift.report', 1)).toMatchObject({
    tray: { houseNet: '-19000' },
    byDealer: [
      { name: 'Mika', count: 1, houseNet: '-9500' },
      { name: 'Ren', count: 1, houseNet: '-9500', corrections: 0 },
    ],
  })
})

test('a mispay that was withdrawn does not fix what is due after a correction', async () => {
  const table = await afterOneRound()
  await table.run('round.mispay', mispay(0, false))
  await table.run('round.mispay', mispay(2500, false))
  await table.run('round.correct', correction([[ante(1, 30)]]))
  await table.run('round.mispay', mispay(2500, false))
  expect((await table.run('round.detail', 1)).openMispays).toMatchObject([{ due: 3000, paid: 2500 }])
})
