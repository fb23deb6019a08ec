import { expect, test } from 'vitest'
import { afterOneRound, correction, mispay, tray } from '../support/books.ts'
import { ante, cards, decide, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

test('two units never meet in one shift', async () => {
  const table = await afterOneRound()
  const toYen = () => table.refusal('settings.preset', 'yen')
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('shift.count-opening', tray(905))
  expect(await toYen()).toBe('books.mixed-units')
  await table.run('shift.close', { shift: 2, count: null })
  await table.key([ante(1, 5)])
  expect(await toYen()).toBe('books.mixed-units')
  await table.key(['undo'])
  expect(await toYen()).toBeUndefined()
  expect(await table.refusal('round.correct', correction([cards(1, '4c', 1)]))).toBe('books.other-unit')
  expect(await table.refusal('round.mispay', mispay(0, false))).toBe('books.other-unit')
  expect((await table.run('round.detail', 1)).inOtherUnit).toBe(true)
})

test('two units are neither added up nor repeated as each other', async () => {
  const table = await afterOneRound()
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('settings.preset', 'yen')
  expect((await table.view()).previous).toBeNull()
  await table.play([ante(1, 5000), { type: 'deal' }, decide(1, 'flop', 'fold')])
  const byUnit = [
    { currency: 'chips', houseNet: '-9500' },
    { currency: 'JPY', houseNet: '500000' },
  ]
  expect(await table.run('history.totals', {})).toMatchObject(byUnit)
  expect(await table.run('history.totals', { seat: 2 })).toMatchObject([byUnit[0]])
  expect(await table.run('shift.page', null)).toMatchObject(byUnit.toReversed())
  expect((await table.run('history.page', { filter: {} })).rows).toMatchObject([
    { currency: 'JPY' },
    { currency: 'chips' },
  ])
})

test('the tray follows buy-ins, returns, fills and credits, and a reversed slip', async () => {
  const table = await afterOneRound()
  for (const [kind, amount] of Object.entries({ 'buy-in': 300, return: 40, fill: 500, credit: 7 })) {
    await table.run('shift.move-chips', { kind, amount: amount * 100, player: null })
  }
  await table.run('shift.move-chips', { kind: 'buy-in', amount: 99_900, player: null })
  await table.run('shift.reverse-movement', 5)
  for (const slipOrReversal of [5, 6])
    expect(await table.refusal('shift.reverse-movement', slipOrReversal)).toBe('books.not-reversible')
  await table.run('shift.close', { shift: 1, count: tray(1136) })
  expect((await table.run('shift.report', 1)).tray).toMatchObject({
    drop: '26000',
    expected: '113800',
    variance: '-200',
    tableWin: '-9700',
  })
})

test('the tray is not counted during a round, whose chips may be in it', async () => {
  const table = await afterOneRound()
  await table.key([ante(1, 5)])
  expect(await table.refusal('shift.close', { shift: 1, count: tray(905) })).toBe('books.round-in-progress')
  await table.run('shift.close', { shift: 1, count: null })
  expect(await table.refusal('shift.count-opening', tray(905))).toBe('books.round-in-progress')
})

test("a supervisor's recount replaces the opening count", async () => {
  const table = await afterOneRound()
  await table.run('shift.count-opening', tray(1200))
  await table.run('shift.close', { shift: 1, count: tray(1105) })
  expect((await table.run('shift.report', 1)).tray).toMatchObject({ expected: '110500', variance: '0' })
})

test('an opening count made after play starts a new shift, and shows no false variance', async () => {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  await table.run('shift.count-opening', tray(905))
  await table.run('shift.close', { shift: 2, count: tray(905) })
  expect(await table.run('shift.page')).toMatchObject([
    { id: 2, variance: '0' },
    { id: 1, variance: null },
  ])
})
