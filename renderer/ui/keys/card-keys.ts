import { type Ref, ref } from 'vue'
import { type Card, type Rank, RANKS, type Suit, SUITS } from '#core/cards/card.ts'
import { digitOf, type Key } from './key.ts'

const OTHER_RANK_KEYS: Readonly<Record<string, Rank>> = { 1: 'A', 0: 'T', '/': 'J', '*': 'Q', '+': 'K' }

export interface CardKeys {
  /** The rank that is waiting for its suit. It stays on the screen until the card is saved or refused. */
  readonly rank: Ref<Rank | null>
  /** A card once its suit is keyed, `rank` for a rank, and null for any other key. */
  read(key: Key): Card | 'rank' | null
  readonly clear: () => void
}

/** Two keys a card. A second rank replaces the first, so "1 0" makes a ten and a slip costs one key. */
export function useCardKeys(): CardKeys {
  const rank = ref<Rank | null>(null)
  return {
    rank,
    clear: () => (rank.value = null),
    read(key) {
      const suit = suitOfKey(key)
      if (rank.value && suit) return `${rank.value}${suit}`
      const next = OTHER_RANK_KEYS[key.name] ?? RANKS.find((each) => each === key.name)
      if (next) rank.value = next
      return next ? 'rank' : null
    },
  }
}

function suitOfKey(key: Key): Suit | undefined {
  return key.onPad ? SUITS[(digitOf(key) ?? 0) - 1] : SUITS.find((suit) => suit.toUpperCase() === key.name)
}
