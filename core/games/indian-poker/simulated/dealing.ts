import type { Random } from '#core/base/random.ts'
import { type Card, DECK } from '#core/cards/card.ts'

/** A card for each of `count` seats, of which `ties` share the highest rank. */
export function dealWithTies(count: number, ties: () => number, random: Random): Card[] {
  const best = random.between(7, 12)
  const tied = random.shuffled(DECK.slice(best * 4, best * 4 + 4)).slice(0, ties())
  return random.shuffled([...tied, ...random.shuffled(DECK.slice(0, best * 4)).slice(0, count - tied.length)])
}
