import { RANKS } from '#core/cards/card.ts'

/** `AKs`, `AKo` or `AA`, from two cards' codes. */
export function startingHandOf(one: number, other: number): string {
  const [low = '', high = ''] = [one >> 2, other >> 2]
    .sort((first, second) => first - second)
    .map((height) => RANKS[height])
  return high === low ? high + low : high + low + ((one & 3) === (other & 3) ? 's' : 'o')
}

/** Every pair of cards' codes: 1,326 of them. */
export const HOLDINGS = Array.from({ length: 52 }, (_, high) =>
  Array.from({ length: high }, (__, low) => [high, low] as const),
).flat()

/**
 * Whole-number sums over every holding of one starting hand, every board and every dealer's hand.
 * They depend on no house rule but the qualifier, and both qualifiers are here.
 */
export type Counts = [
  /** Wins less losses. */
  even: number,
  /** The Ante's wins less its losses. */
  anteWithFlush: number,
  anteWithStraight: number,
  /** Wins less losses, over only those flops, and those turns, where that is above zero. */
  turnBet: number,
  riverBet: number,
]
