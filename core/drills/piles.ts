import type { Random } from '../base/random.ts'
import type { Chip } from '../money/chips.ts'
import { cutChips } from '../money/cut.ts'
import { type Money, sum } from '../money/money.ts'
import type { Limit } from '../round/stakes.ts'

/** Chips one on another, the lowest first. */
export type Pile = readonly Money[]

/** A few chips of one kind, or an awkward mixture. Null if none was found within the limit. */
export function pileWithin(
  { min, max }: Limit,
  awkward: boolean,
  chips: readonly Chip[],
  random: Random,
): Pile | null {
  const usable = chips
    .map(({ value }) => value)
    .filter((value) => value <= max)
    .sort((one, other) => one - other)
  // The four smallest, or at a high minimum the four up to the first that exceeds it.
  const values = usable.slice(0, Math.max(4, usable.filter((value) => value <= min).length + 1)).slice(-4)
  for (let tries = 0; tries < 50 && values.length > 0; tries++) {
    const kinds = random.shuffled(values).slice(0, awkward ? 3 : 1)
    const pile = kinds.flatMap((value) => Array<Money>(random.between(1, awkward ? 3 : 4)).fill(value))
    if (sum(pile) >= min && sum(pile) <= max) return largestLowest(pile)
  }
  return null
}

export function largestLowest(pile: Pile): Pile {
  return pile.toSorted((one, other) => other - one)
}

/** As much of the amount as the chips can make, in the fewest. Null if that takes more than `most`. */
export function pileOf(amount: Money, chips: readonly Chip[], most: number): Pile | null {
  const { stacks } = cutChips(amount, chips)
  if (stacks.reduce((all, { count }) => all + count, 0) > most) return null
  return stacks.flatMap(({ value, count }) => Array<Money>(count).fill(value))
}
