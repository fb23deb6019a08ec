import { isComplete } from '#core/cards/card.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type Street, STREET_RULES, streetOfCard, STREETS } from './bets.ts'
import { dependsOnDealer } from './bonus.ts'
import type { CardHolder } from './facts.ts'
import {
  cardsOf,
  type Felt,
  type FeltSeat,
  hasLiveBonus,
  isContesting,
  isKeyedAtShowdown,
  lacksDecision,
  mustDecide,
} from './felt.ts'

export interface AmountSlot {
  readonly kind: 'amount'
  readonly seat: Seat
  readonly bet: 'ante' | 'bonus'
}

export interface DecisionSlot {
  readonly kind: 'decision'
  readonly seat: Seat
  readonly street: Street
}

/** All of a seat's decisions at once, read from its chips at the showdown. */
export interface CirclesSlot {
  readonly kind: 'circles'
  readonly seat: Seat
}

export interface CardSlot {
  readonly kind: 'card'
  readonly holder: CardHolder
  readonly index: number
}

/** A place on the felt that one entry fills. */
export type Slot = AmountSlot | DecisionSlot | CirclesSlot | CardSlot

export type Prompt =
  { readonly kind: 'bets' } | DecisionSlot | CirclesSlot | CardSlot | { readonly kind: 'pay' }

/** The first needed fact that is missing. Seats act from seat 1, and show in the order of settling. */
export function promptOf(felt: Felt, showFrom: 1 | 7 = 1): Prompt {
  const seats = seated(felt.seats)
  if (felt.voided && seats.length > 0) return { kind: 'pay' }
  if (!felt.dealt || seats.length === 0) return { kind: 'bets' }
  const contested = seats.some(isContesting)

  for (const street of STREETS) {
    const undecided = !isKeyedAtShowdown(felt) && seats.find((seat) => mustDecide(seat, street))
    if (undecided) return { kind: 'decision', seat: undecided.seat, street }
    const index = STREET_RULES[street].cards.find((each) => !felt.board[each])
    if (contested && index !== undefined) return { kind: 'card', holder: 'board', index }
  }

  if (needsDealer(felt) && !isComplete(felt.dealer)) return nextCardOf(felt, 'dealer')
  for (const seat of showFrom === 1 ? seats : seats.toReversed()) {
    if (lacksDecision(seat)) return { kind: 'circles', seat: seat.seat }
    if (needsCards(felt, seat) && !isComplete(seat.cards)) return nextCardOf(felt, seat.seat)
  }
  return { kind: 'pay' }
}

export function needsDealer(felt: Felt): boolean {
  return seated(felt.seats).some((seat) => isContesting(seat) || bonusNeedsDealer(felt, seat))
}

/** The first place with no card, or the first of all once it is full. */
export function nextCardOf(felt: Felt, holder: CardHolder): CardSlot {
  return { kind: 'card', holder, index: Math.max(cardsOf(felt, holder).indexOf(null), 0) }
}

export function needsCards(felt: Felt, seat: FeltSeat): boolean {
  return isContesting(seat) || hasLiveBonus(seat, felt.rules)
}

export function bonusNeedsDealer({ rules }: Felt, seat: FeltSeat): boolean {
  return hasLiveBonus(seat, rules) && isComplete(seat.cards) && dependsOnDealer(seat.cards, rules)
}

export const PHASES = ['bets', ...STREETS, 'showdown', 'pay'] as const
export type Phase = (typeof PHASES)[number]

export function phaseOf(felt: Felt): Phase {
  const prompt = promptOf(felt)
  if (prompt.kind === 'bets' || prompt.kind === 'pay') return prompt.kind
  if (prompt.kind === 'decision') return prompt.street
  const turning = prompt.kind === 'card' && prompt.holder === 'board' && !isKeyedAtShowdown(felt)
  return turning ? streetOfCard(prompt.index) : 'showdown'
}

export function hasReached(felt: Felt, phase: Phase): boolean {
  return PHASES.indexOf(phaseOf(felt)) >= PHASES.indexOf(phase)
}
