import { expect, test } from 'vitest'
import { unwrap } from '#core/base/refusal.ts'
import { checkRound } from '#core/games/holdem-bonus/payout-sheet/check-round.ts'
import { amountReader } from '#core/games/holdem-bonus/payout-sheet/seat-row.ts'
import { parseRules } from '#core/games/holdem-bonus/play/rules.ts'
import { SLIPS, slipsBehind } from '#core/games/holdem-bonus/play/slips.ts'
import { units } from '#core/money/money.ts'

/** An Ante of 10 and a Flop bet of 20, against a pair of kings. */
function explain(cards, bonus, paid, flop = 'bet') {
  const cells = { seat: 1, ante: 10, bonus, flop, cards, dealer: 'Ks Qd', board: 'Kh 8h 3h 9s 2d' }
  const { seat, rules } = unwrap(checkRound([{ row: 2, cells }], parseRules({}), amountReader())[0])
  return slipsBehind(seat, units(paid), rules)
}

const CASES = [
  ['ante-paid', '9c 8c', 0, 30],
  ['ante-not-paid', 'Jh 4h', 0, 20],
  ['ante-taken', '9c 8c', 0, 10],
  ['tie-taken', 'Kd Qc', 0, -30],
  ['tie-paid', 'Kd Qc', 0, 20],
  ['win-taken', 'Jh 4h', 0, -30],
  ['win-pushed', 'Jh 4h', 0, 0],
  ['loss-paid', '7c 6d', 0, 20],
  ['loss-pushed', '7c 6d', 0, 0],
  ['suited-as-offsuit', 'Ac Kc', 7, 20 + 7 * 15],
  ['suited-as-offsuit', 'Ac Jc', 7, -30 + 7 * 5],
  ['offsuit-as-suited', 'Ac Kd', 7, 20 + 7 * 25],
  ['bonus-missed-on-loss', '4c 4d', 7, -30 - 7],
  ['bonus-missed-on-loss', '4c 4d', 7, -30],
  ['bonus-missed', '9c 9d', 7, 20 - 7],
  ['bonus-not-taken', '7c 6d', 7, -30],
  ['losing-bonus-paid', '7c 6d', 7, -30 + 7 * 3],
  ['wrong-line', '9c 9d', 7, 20 + 7 * 10],
]

test.each(CASES)('%s: %s with a Bonus of %d, paid %d', (slip, cards, bonus, paid) => {
  expect(explain(cards, bonus, paid)).toEqual([[slip]])
})

test('every slip has a case', () => {
  expect(new Set(CASES.map(([slip]) => slip))).toEqual(new Set(SLIPS))
})

test('a live Bonus can be missed on a fold', () => {
  expect(explain('4c 4d', 7, -17, 'fold')).toEqual([['bonus-missed-on-loss']])
})

test('two slips may add up, and one difference may have two explanations', () => {
  expect(explain('Ac Kc', 7, 30 + 7 * 15)).toEqual([['ante-paid', 'suited-as-offsuit']])
  expect(explain('9c 8c', 10, 20)).toEqual([['ante-paid'], ['bonus-not-taken']])
})

test('no slip is named for a right payment, or for a difference that none explains', () => {
  expect([explain('Jh 4h', 0, 30), explain('Jh 4h', 0, 31), explain('void', 7, 21)]).toEqual([[], [], []])
})
