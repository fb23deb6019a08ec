import { z } from 'zod'

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const
/** Highest first, for the one house rule under which suits rank. */
export const SUITS = ['s', 'h', 'd', 'c'] as const

export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
export type Card = `${Rank}${Suit}`

export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`))
const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { s: '♠', h: '♥', d: '♦', c: '♣' }

export const cardSchema = z.enum(DECK as [Card, ...Card[]])

const CODES = Object.fromEntries(DECK.map((card, code) => [card, code])) as Record<Card, number>

/** The card's place in `DECK`: four times its rank, plus its suit. */
export function codeOf(card: Card): number {
  return CODES[card]
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit
}

/** 0 for a two, up to 12 for an ace. */
export function heightOf(card: Card): number {
  return CODES[card] >> 2
}

export function showRank(rank: Rank): string {
  return rank === 'T' ? '10' : rank
}

export function showCard(card: Card): string {
  return showRank(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)]
}

export function isComplete(cards: readonly (Card | null)[]): cards is readonly Card[] {
  return !cards.includes(null)
}
