import { describe, expect, test } from 'vitest'
import { units } from '#core/money/money.ts'
import { ante, bonus, cards, deal, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

const said = (seat, bet, paid, madeGood = false) => ({ seat, bet, paid: paid && units(paid), madeGood })
const MISPAYS = 'SELECT round_id, seat, bet, due, paid, made_good, signed_by FROM mispays'

describe('a mispay that the dealer starts', () => {
  test('is booked with the round, once a supervisor signs', async () => {
    const table = openTable()
    await table.key(FLUSH_ROUND)
    await table.run('table.start-mispay', said(1, 'flop', 60))
    await table.run('table.start-mispay', said(1, 'flop', 75))
    expect((await table.send('table.confirm')).refusal).toEqual({
      code: 'needs-approval.mispay',
      values: { seat: 1, bet: 'flop', paid: '+75', due: '+50', count: 1 },
    })
    expect(table.rows('SELECT * FROM settlements')).toEqual([])

    await table.unlock()
    await table.run('table.confirm-approved')
    expect(table.rows(MISPAYS)).toEqual([
      { round_id: 1, seat: 1, bet: 'flop', due: 5000, paid: 7500, made_good: 0, signed_by: 'Sato' },
    ])
    expect(await table.run('history.open-mispays')).toMatchObject([{ owed: -2500 }])
    expect((await table.view()).startedMispays).toEqual([])
  })

  test('outlasts a restart', async () => {
    const table = openTable()
    await table.key(FLUSH_ROUND)
    await table.run('table.start-mispay', said(2, 'ante', 0))
    await table.service.close()
    expect(await openTable(table.path).refusal('table.confirm')).toBe('needs-approval.mispay')
  })

  test.each([
    ['is taken back', (table) => table.run('table.start-mispay', said(1, 'ante', null))],
    ['turns out right once a card is fixed', (table) => table.key(cards(1, 'Ac Ad'))],
  ])('needs no signature if it %s', async (_, then) => {
    const table = openTable()
    await table.key(FLUSH_ROUND)
    await table.run('table.start-mispay', said(1, 'ante', 0))
    await then(table)
    await table.run('table.confirm')
    await table.play(FLUSH_ROUND)
    expect(table.rows(MISPAYS)).toEqual([])
  })

  test('goes with a round that is cleared', async () => {
    const table = openTable()
    await table.key(FLUSH_ROUND)
    await table.run('table.start-mispay', said(1, 'ante', 0))
    await table.key(FLUSH_ROUND.map(() => 'undo'))
    await table.run('table.game', 'holdem-bonus')
    expect(await table.play(FLUSH_ROUND)).toBe(1)
  })

  test('goes with a hand whose deal is taken back, and is not booked on the next', async () => {
    const table = openTable()
    await table.key(FLUSH_ROUND)
    await table.run('table.start-mispay', said(1, 'ante', 0))
    await table.key(FLUSH_ROUND.map(() => 'undo'))
    expect(await table.play(FLUSH_ROUND)).toBe(1)
  })

  test('is refused on a bet that was not made, or for more than was staked', async () => {
    const table = openTable()
    expect(await table.refusal('table.start-mispay', said(1, 'ante', 5))).toBe('books.no-bet')
    await table.key(FLUSH_ROUND)
    expect(await table.refusal('table.start-mispay', said(2, 'turn', 10))).toBe('books.no-bet')
    expect(await table.refusal('table.start-mispay', said(2, 'ante', -31))).toBe('books.took-too-much')
  })
})

describe('a player who leaves', () => {
  test('takes their name and bets away, and is left out of the bets to repeat for one round', async () => {
    const table = openTable()
    await table.run('table.name-seat', { seat: 2, name: 'Ben' })
    await table.play(FLUSH_ROUND)
    await table.key([ante(1, 25), ante(2, 10), bonus(2, 5)])
    await table.run('table.leave', 2)
    await table.run('table.leave', 5)
    const { left, setup, round } = await table.view()
    expect([left, setup.players, round.steps.at(-1)]).toEqual([[2, 5], {}, [{ type: 'sit-out', seat: 2 }]])

    await table.play(FLUSH_ROUND.slice(1))
    expect((await table.view()).left).toEqual([])
  })

  test('stays until a round that they were dealt is settled', async () => {
    const table = openTable()
    await table.run('table.name-seat', { seat: 1, name: 'Aoi' })
    await table.key([ante(1, 25), deal])
    expect(await table.refusal('table.leave', 1)).toBe('bad-action.still-playing')
    expect((await table.view()).setup.players).toEqual({ 1: 'Aoi' })
  })
})

test('each dealer has a way of keying, which follows a change of name', async () => {
  const table = openTable()
  const wayOf = async (dealer) => (await table.send('table.dealer', dealer)).table.way
  expect(await wayOf('Aoi')).toBe('step-by-step')
  await table.run('table.way', 'at-showdown')
  expect([await wayOf('Ben'), await wayOf('Aoi')]).toEqual(['step-by-step', 'at-showdown'])
  await table.unlock()
  await table.run('people.rename', { name: 'Aoi', to: 'Aoi Mori' })
  await table.service.close()
  expect((await openTable(table.path).view()).way).toBe('at-showdown')
})

test('keeping the place in paying makes no key stale', async () => {
  const table = openTable()
  const { revision } = await table.view()
  await table.run('table.bookmark', { round: 1, place: { stop: 3 } })
  const reply = await table.send('table.enter', [ante(1, 25)], { revision })
  expect(reply.table.bookmark).toEqual({ round: 1, place: { stop: 3 } })
})

test('the order of settling changes in the middle of a round, with a signature where there is a supervisor', async () => {
  const table = openTable()
  await table.key([ante(1, 25), deal])
  await table.run('settings.settle-order', 'seat-by-seat')
  expect((await table.view()).settings.settling.order).toBe('seat-by-seat')
  await table.unlock()
  await table.run('supervisor.set', { name: 'Sato', pin: '4821' })
  await table.run('access.lock')
  expect(await table.refusal('settings.settle-order', 'bonuses-first')).toBe('access.needed')
})
