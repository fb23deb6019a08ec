import { type Card, type Rank, RANKS, type Suit, SUITS } from '#core/cards/card.ts'
import { digitOf, type Key } from './key.ts'

const OTHER_RANK_KEYS: Readonly<Record<string, Rank>> = { 1: 'A', 0: 'T', '/': 'J', '*': 'Q', '+': 'K' }

/** Two keys a card: a rank, and then its suit. */
export function cardOfKey(rank: Rank | null, key: Key): Card | undefined {
  const suit = suitOfKey(key)
  return rank && suit ? `${rank}${suit}` : undefined
}

/** A second rank replaces the first, so "1 0" makes a ten and a mistake costs one key. */
export function rankOfKey({ name }: Key): Rank | undefined {
  return OTHER_RANK_KEYS[name] ?? RANKS.find((each) => each === name)
}

function suitOfKey(key: Key): Suit | undefined {
  return key.onPad ? SUITS[(digitOf(key) ?? 0) - 1] : SUITS.find((suit) => suit.toUpperCase() === key.name)
}
