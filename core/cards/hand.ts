import { known } from '../base/invariant.ts'
import { type Card, codeOf, heightOf, type Rank, RANKS, suitOf, SUITS } from './card.ts'
import { categoryOf, heightAt, STRAIGHT_FLUSH, type Strength, strengthOfCodes } from './strength.ts'

/** Lowest first. */
export const HAND_NAMES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'royal-flush',
] as const
export type HandName = (typeof HAND_NAMES)[number]

/** How many cards of each deciding rank a hand holds. A straight is decided by its top card alone. */
const SHAPES: Readonly<Record<HandName, readonly number[]>> = {
  'high-card': [1, 1, 1, 1, 1],
  pair: [2, 1, 1, 1],
  'two-pair': [2, 2, 1],
  'three-of-a-kind': [3, 1, 1],
  straight: [1],
  flush: [1, 1, 1, 1, 1],
  'full-house': [3, 2],
  'four-of-a-kind': [4, 1],
  'straight-flush': [1],
  'royal-flush': [1],
}

export interface Hand {
  readonly name: HandName
  readonly strength: Strength
  /** All the cards that it was chosen from, board first. */
  readonly from: readonly Card[]
}

export function nameOf(strength: Strength): HandName {
  const royal = categoryOf(strength) === STRAIGHT_FLUSH && heightAt(strength, 0) === 12
  return royal ? 'royal-flush' : known(HAND_NAMES[categoryOf(strength)])
}

export function bestHand(board: readonly Card[], hole: readonly Card[]): Hand {
  const from = [...board, ...hole]
  const strength = strengthOfCodes(from.map(codeOf))
  return { name: nameOf(strength), strength, from }
}

export function reaches(name: HandName, least: HandName): boolean {
  return HAND_NAMES.indexOf(name) >= HAND_NAMES.indexOf(least)
}

/** The ranks that decide between two hands of this name, most telling first. */
export function decidingRanks(hand: Hand): Rank[] {
  return SHAPES[hand.name].map((_, place) => known(RANKS[heightAt(hand.strength, place)]))
}

/** The five cards that play, in reading order. A board card is preferred to an equal hole card. */
export function fiveCards(hand: Hand): Card[] {
  const ofSuit = SUITS.map((suit) => hand.from.filter((card) => suitOf(card) === suit))
  const pool = ofSuit.find((cards) => cards.length >= 5) ?? hand.from
  const take = (height: number, count: number): Card[] =>
    pool.filter((card) => heightOf(card) === height).slice(0, count)
  const shape = SHAPES[hand.name]
  if (shape.length > 1) return shape.flatMap((count, place) => take(heightAt(hand.strength, place), count))
  return [0, 1, 2, 3, 4].flatMap((step) => take((heightAt(hand.strength, 0) - step + 13) % 13, 1))
}

export type Comparison =
  | { readonly by: 'name' | 'tie' | 'board' }
  | {
      readonly by: 'rank' | 'kicker' | 'flush-card'
      readonly high: Rank
      readonly low: Rank
      readonly place: number
    }

/** What decides between two hands on one board. */
export function compareHands(one: Hand, other: Hand): Comparison {
  if (one.strength === other.strength) {
    return { by: bestHand(one.from.slice(0, 5), []).strength === one.strength ? 'board' : 'tie' }
  }
  if (one.name !== other.name) return { by: 'name' }
  const [winner, loser] = one.strength > other.strength ? [one, other] : [other, one]
  const highs = decidingRanks(winner)
  const lows = decidingRanks(loser)
  const place = highs.findIndex((rank, index) => rank !== lows[index])
  const single = place > 0 && SHAPES[one.name][place] === 1
  const by = !single ? 'rank' : one.name === 'flush' ? 'flush-card' : 'kicker'
  return { by, high: known(highs[place]), low: known(lows[place]), place }
}
