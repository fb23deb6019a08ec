import { z } from 'zod'
import { hundredths, type Money, stakeSchema, sum, times } from './money.ts'

export const CHIP_COLOURS = [
  'white',
  'pink',
  'red',
  'blue',
  'green',
  'black',
  'purple',
  'orange',
  'yellow',
  'grey',
] as const

export const chipSchema = z.strictObject({ value: stakeSchema, colour: z.enum(CHIP_COLOURS) })
export type Chip = z.infer<typeof chipSchema>

export interface Stack extends Chip {
  readonly count: number
}

export interface Cut {
  readonly stacks: readonly Stack[]
  /** What the chip set cannot make. */
  readonly short: Money
}

export function valueOfStacks(stacks: readonly { value: Money; count: number }[]): Money {
  return sum(stacks.map((stack) => times(stack.value, stack.count)))
}

/** Cuts as a dealer does, largest chips first, but gives one back when that is the only way: 8 is 5 + 1 + 1 + 1, not 5 + 2.50. */
export function cutChips(amount: Money, chipSet: readonly Chip[]): Cut {
  const chips = chipSet.toSorted((one, other) => other.value - one.value)
  const grains = chips.map((_, index) =>
    chips.slice(index).reduce((grain, chip) => gcd(grain, chip.value), 0),
  )
  const deadEnds = new Set<string>()

  function cut(left: number, index: number): Stack[] | null {
    const chip = chips[index]
    if (left === 0) return []
    if (!chip || left % (grains[index] ?? 1) || deadEnds.has(`${index} ${left}`)) return null
    for (let count = Math.floor(left / chip.value); count >= 0; count--) {
      const rest = cut(left - count * chip.value, index + 1)
      if (rest) return count ? [{ ...chip, count }, ...rest] : rest
    }
    deadEnds.add(`${index} ${left}`)
    return null
  }

  const grain = grains[0] ?? amount
  const smallest = chips.at(-1)?.value ?? Infinity
  for (let payable = amount - (amount % grain); payable >= smallest; payable -= grain) {
    const stacks = cut(payable, 0)
    if (stacks) return { stacks, short: hundredths(amount - payable) }
  }
  return { stacks: [], short: amount }
}

function gcd(one: number, other: number): number {
  return other ? gcd(other, one % other) : one
}
