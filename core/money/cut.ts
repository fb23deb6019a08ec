import { known } from '../base/invariant.ts'
import { type Chip, type Stack, valueOfStacks } from './chips.ts'
import { minus, type Money } from './money.ts'

export interface Cut {
  readonly stacks: readonly Stack[]
  /** What the chip set cannot make. */
  readonly short: Money
}

/** Making change is NP-hard, so a set of many unrelated values could stall the table. It gets the best cut found by then. */
const MOST_TRIES = 1_000_000

/**
 * As much of the amount as the chips can make, in the fewest of them: with 5, 20 and 25, 40 is 20 + 20.
 * Of equal cuts it takes the one with the larger chips, as a dealer does.
 */
export function cutChips(amount: Money, chipSet: readonly Chip[]): Cut {
  const chips = chipSet.toSorted((one, other) => other.value - one.value)
  const values = chips.map(({ value }) => value)
  const counts = fewest(amount, values, 'exactly') ?? fewest(amount, values, 'nearly') ?? []
  const stacks = chips
    .map((chip, index) => ({ ...chip, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0)
  return { stacks, short: minus(amount, valueOfStacks(stacks)) }
}

/**
 * The count of each value, largest first, by branch and bound. To make the amount `exactly` leaves only
 * what is finer than all the chips, and is far quicker: most counts can be stepped over.
 */
function fewest(amount: number, values: readonly number[], how: 'exactly' | 'nearly'): number[] | null {
  const tiers = tiersOf(values)
  const exactly = how === 'exactly'
  const counts = values.map(() => 0)
  let best = { short: exactly ? amount % (tiers[0]?.grain ?? 1) : amount, used: Infinity }
  let bestCounts: number[] | null = null
  let tries = 0

  const beats = (short: number, used: number): boolean =>
    short < best.short || (short === best.short && used < best.used)

  function search(index: number, left: number, used: number): void {
    const tier = tiers[index]
    if (!tier) {
      if (beats(left, used)) [best, bestCounts] = [{ short: left, used }, [...counts]]
      return
    }
    const { value, next, grain, period, mostLeft, reached } = tier
    if (used >= (reached.get(left) ?? Infinity)) return
    reached.set(left, used)
    const short = left % grain
    const most = exactly ? mostThatFit(tier, left - short) : Math.floor(left / value)
    for (let count = most; count >= 0 && tries++ < MOST_TRIES; count -= exactly ? period : 1) {
      const rest = left - count * value
      // Both bounds only get worse as more of this chip is given back.
      if (rest > mostLeft || !beats(short, used + count + Math.ceil((rest - short) / next))) return
      counts[index] = count
      search(index + 1, rest, used + count)
    }
  }

  search(0, amount, 0)
  return bestCounts
}

/** One denomination, with what the search knows of it and those below it. */
interface Tier {
  readonly value: number
  /** The next value down. */
  readonly next: number
  /** Whatever these chips make is a multiple of this. */
  readonly grain: number
  /** Counts this far apart leave a multiple of the smaller chips' grain, if one of them does. */
  readonly period: number
  /** The count that makes one grain more than such a multiple. */
  readonly inverse: bigint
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
  const grains = values.map((_, index) => values.slice(index).reduce(gcd))
  return values.map((value, index) => {
    const grain = known(grains[index])
    const period = (grains[index + 1] ?? grain) / grain
    const smaller = values.map((each, at) => (at > index ? each * known(tallest[at]) : 0))
    return {
      ...{ value, grain, period },
      next: values[index + 1] ?? value,
      inverse: inverseOf(BigInt(value / grain), BigInt(period)),
      mostLeft: smaller.reduce((all, each) => all + each, mostShort),
      reached: new Map(),
    }
  })
}

/** The largest count that leaves a multiple of the smaller chips' grain. Below zero if there is none. */
function mostThatFit({ value, grain, period, inverse }: Tier, amount: number): number {
  const least = Number((BigInt(amount / grain) * inverse) % BigInt(period))
  return least + Math.floor((Math.floor(amount / value) - least) / period) * period
}

/** What to multiply `value` by to get 1, modulo a number that it shares no factor with. */
function inverseOf(value: bigint, modulus: bigint): bigint {
  const rest = value % modulus
  return rest <= 1n ? rest : modulus - (inverseOf(modulus, rest) * modulus - 1n) / rest
}

function gcd(one: number, other: number): number {
  return other ? gcd(other, one % other) : one
}
