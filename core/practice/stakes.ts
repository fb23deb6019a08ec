import { refuse } from '../base/refusal.ts'
import { type Pile, pileOf } from '../drills/piles.ts'
import type { Chip } from '../money/chips.ts'
import { showAmount } from '../money/format.ts'
import { type Money, sum } from '../money/money.ts'

/** More than this in one circle cannot be drawn so that they can be counted. */
export const MOST_CHIPS = 18

export function smallestOf(chips: readonly Chip[]): Money {
  return chips.map(({ value }) => value).reduce((one, other) => (one < other ? one : other))
}

/** The least that a player can put down to reach an amount, with room for twice that in one circle. */
export function pileReaching(amount: Money, chips: readonly Chip[], max = amount): Pile {
  const most = pileOf(amount, chips, MOST_CHIPS / 2 - 1)
  const pile = most && sum(most) < amount ? [...most, smallestOf(chips)] : most
  return pile && sum(pile) <= max ? pile : refuse('practice.no-stake', { amount: showAmount(amount) })
}
