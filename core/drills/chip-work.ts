import type { Random } from '../base/random.ts'
import type { Chip } from '../money/chips.ts'
import { cutChips } from '../money/cut.ts'
import { minus, type Money, sum } from '../money/money.ts'
import { largestLowest, type Pile, pileOf, pileWithin } from './piles.ts'
import type { Level } from './question.ts'

/** No dealer hands over more than a stack. */
const STACK = 20

const valuesOf = (chips: readonly Chip[]): Money[] =>
  chips.map(({ value }) => value).sort((one, other) => one - other)

/** As many colours as the level, and at the last in no order. */
export function pileToRead(level: Level, chips: readonly Chip[], random: Random): Pile {
  const kinds = random.shuffled(valuesOf(chips).slice(0, 5)).slice(0, level)
  const pile = kinds.flatMap((value) =>
    Array<Money>(random.between(level === 1 ? 3 : 2, 9 - level)).fill(value),
  )
  return level === 3 ? random.shuffled(pile) : largestLowest(pile)
}

/** One that fewer chips can make, if the table has such. */
export function pileToColourUp(level: Level, chips: readonly Chip[], random: Random): Pile {
  const piles = Array.from({ length: STACK }, () => pileToRead(level, chips, random))
  return piles.find((pile) => pileOf(sum(pile), chips, pile.length - 1)) ?? pileToRead(level, chips, random)
}

/** A large chip, and a smaller bet that its owner wants to make from it. */
export function changeWanted(
  level: Level,
  chips: readonly Chip[],
  random: Random,
): { pile: Pile; amount: Money } | null {
  const [least, ...larger] = valuesOf(chips).slice(0, 2 + level)
  for (const chip of random.shuffled(larger)) {
    const bet = least && pileWithin({ min: least, max: minus(chip, least) }, level === 3, chips, random)
    if (bet && isChangeFor(chip, sum(bet), changeFor(chip, sum(bet), chips)))
      return { pile: [chip], amount: sum(bet) }
  }
  return null
}

export function changeFor(chip: Money, bet: Money, chips: readonly Chip[]): Pile {
  return [bet, minus(chip, bet)].flatMap((amount) =>
    cutChips(amount, chips).stacks.flatMap(({ value, count }) =>
      Array<Money>(Math.min(count, STACK + 1)).fill(value),
    ),
  )
}

/** Any stack will do that comes to the chip, and from which the bet can be made exactly. */
export function isChangeFor(chip: Money, bet: Money, given: Pile): boolean {
  if (given.length > STACK || sum(given) !== chip) return false
  const amounts = given.reduce(
    (made, each) => new Set([...made, ...[...made].map((amount) => amount + each)]),
    new Set([0]),
  )
  return amounts.has(bet)
}
