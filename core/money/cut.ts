import { known } from '../base/invariant.ts'
import type { Chip, Stack } from './chips.ts'
import { hundredths, type Money } from './money.ts'

export interface Cut {
  readonly stacks: readonly Stack[]
  /** What the chip set cannot make. */
  readonly short: Money
}

/** Making change is NP-hard, so a set of large, unrelated values could stall the table. It gets the best cut found by then. */
const MOST_TRIES = 1_000_000

/**
 * As much of the amount as the chips can make, in the fewest of them: with 5, 20 and 25, 40 is 20 + 20.
 * Of equal cuts it takes the one with the larger chips, as a dealer does.
 */
export function cutChips(amount: Money, chipSet: readonly Chip[]): Cut {
  const chips = chipSet.toSorted((one, other) => other.value - one.value)
  const tiers = tiersOf(chips.map(({ value }) => value))
  const counts = chips.map(() => 0)
  let best = { short: amount as number, used: 0, counts: [...counts] }
  let tries = 0

  const beats = (short: number, used: number): boolean =>
    short < best.short || (short === best.short && used < best.used)

  function search(index: number, left: number, used: number): void {
    const tier = tiers[index]
    if (!tier) {
      if (beats(left, used)) best = { short: left, used, counts: [...counts] }
      return
    }
    const { value, next, grain, mostLeft, reached } = tier
    if (used >= (reached.get(left) ?? Infinity)) return
    reached.set(left, used)
    const short = left % grain
    for (let count = Math.floor(left / value); count >= 0 && tries++ < MOST_TRIES; count--) {
      const rest = left - count * value
      // Both bounds only get worse as more of this chip is given back.
      if (rest > mostLeft || !beats(short, used + count + Math.ceil((rest - short) / next))) return
      counts[index] = count
      search(index + 1, rest, used + count)
    }
  }

  search(0, amount, 0)
  const stacks = chips.map((chip, index) => ({ ...chip, count: known(best.counts[index]) }))
  return { stacks: stacks.filter(({ count }) => count > 0), short: hundredths(best.short) }
}

/** One denomination, with what the search knows of it and those below it. */
interface Tier {
  readonly value: number
  /** The next value down. */
  readonly next: number
  /** Whatever these chips make is a multiple of this. */
  readonly grain: number
  /** The most that a best cut leaves to the smaller chips. */
  readonly mostLeft: number
  /** The fewest larger chips with which each remainder has been tried. */
  readonly reached: Map<number, number>
}

function tiersOf(values: readonly number[]): Tier[] {
  // A pile that could be coloured up into one larger kind is never part of a best cut.
  const tallest = values.map(
    (value, index) => Math.min(...values.slice(0, index).map((larger) => larger / gcd(larger, value))) - 1,
  )
  const mostShort = Math.min(...values) - 1
  return values.map((value, index) => ({
    value,
    next: values[index + 1] ?? value,
    grain: values.slice(index).reduce(gcd),
    mostLeft: values.reduce(
      (all, each, at) => (at > index ? all + each * known(tallest[at]) : all),
      mostShort,
    ),
    reached: new Map(),
  }))
}

function gcd(one: number, other: number): number {
  return other ? gcd(other, one % other) : one
}
