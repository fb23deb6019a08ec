import { expect, test } from 'vitest'
import { motionOf } from '#core/games/holdem-bonus/play/paying.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { settleSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { units } from '#core/money/money.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { circlesAt, slotTapped } from '#renderer/games/holdem-bonus/felt/circles.ts'
import { bannerOf, isSeatSettled, statusOf } from '#renderer/games/holdem-bonus/felt/standing.ts'
import { ante, bonus, deal, decide, FLUSH_ROUND } from '../support/holdem.ts'

const RULES = DEFAULT_SETTINGS.rules['holdem-bonus']
const BETS = [ante(1, 10), bonus(1, 5)]
const AT_SHOWDOWN = { type: 'keying', way: 'at-showdown' }
const FOLD = decide(1, 'flop', 'fold')

const after = (facts, rules = {}) => feltOf({ rules: { ...RULES, ...rules }, steps: [facts] })
const lying = (keying, seat = 1) =>
  circlesAt(keying, seat)
    .map(({ holds }) => holds)
    .join(' ')

test('a circle that is not keyed differs from a check, and from one that play has not reached', () => {
  const decided = [deal, decide(1, 'flop', 'bet'), decide(1, 'turn', 'check')]
  expect(lying({ felt: after([...BETS, AT_SHOWDOWN, ...decided]) })).toBe('chips chips chips check unkeyed')
  expect(lying({ felt: after([...BETS, ...decided]) })).toBe('chips chips chips check nothing')
})

test('a fold empties the Ante circle, and a void fills it again', () => {
  const folded = after([...BETS, AT_SHOWDOWN, deal, FOLD])
  expect(lying({ felt: folded })).toBe('chips nothing nothing nothing nothing')
  expect(bannerOf({ felt: folded }, folded.seats[1], 'main').order).toEqual({
    action: 'folded',
    amount: 1000,
  })

  const felt = after([...BETS, deal, FOLD, { type: 'void-seat', seat: 1, reason: 'slip' }])
  const result = settleSeat(felt, felt.seats[1])
  expect(lying({ felt })).toBe('chips chips nothing nothing nothing')
  expect(bannerOf({ felt }, felt.seats[1], 'main', result).order).toEqual({ action: 'refund', amount: 1000 })
})

test('ghosts lie only where R would put a bet', () => {
  const previous = after([...BETS, ante(2, 20)])
  expect(lying({ felt: after([]), previous })).toBe('ghost ghost nothing nothing nothing')
  expect(lying({ felt: after([ante(1, 25)]), previous })).toBe('nothing chips nothing nothing nothing')
  expect(lying({ felt: after([ante(2, 25), deal]), previous })).not.toContain('ghost')
})

test.each([
  ['before the deal', BETS, {}, null],
  ['from the deal on', [...BETS, deal], {}, 'tuck'],
  ['after the fold', [...BETS, deal, FOLD], {}, 'tucked'],
  ['once it cannot fold', [...BETS, deal, decide(1, 'flop', 'bet')], {}, null],
  ['with no Bonus', [ante(1, 10), deal], {}, null],
  ['where a fold loses the Bonus', [...BETS, deal], { bonusOnFold: 'lost' }, null],
])('the reminder to tuck cards %s', (_, facts, rules, status) => {
  const felt = after(facts, rules)
  expect(statusOf(felt, felt.seats[1])).toBe(status)
})

test('a seat is not settled once its payout has changed', () => {
  const paid = after(FLUSH_ROUND)
  const settled = [motionOf(settleSeat(paid, paid.seats[1]), 'main')]
  const isSettled = (felt) =>
    isSeatSettled([bannerOf({ felt, settled }, felt.seats[1], 'main', settleSeat(felt, felt.seats[1]))])
  expect(settled[0].amount).toBe(units(125))
  expect(isSettled(paid)).toBe(true)
  expect(isSettled(after([...FLUSH_ROUND, ante(1, 50)]))).toBe(false)
})

test('a tap picks a circle that play has reached, and else is for the seat', () => {
  const felt = after([...BETS, deal])
  expect(slotTapped({ felt }, 1, 'flop')).toEqual({ kind: 'decision', seat: 1, street: 'flop' })
  expect(slotTapped({ felt }, 1, 'river')).toBeNull()
  expect(slotTapped({ felt }, 2, 'ante')).toBeNull()
  expect(slotTapped({ felt: after([...BETS, AT_SHOWDOWN, deal]) }, 1, 'river')).toEqual({
    kind: 'circles',
    seat: 1,
  })
  const at = { kind: 'amount', seat: 2, bet: 'ante' }
  expect(slotTapped({ felt, at, typed: '5' }, 2, 'bonus')).toEqual({ ...at, bet: 'bonus' })
})
