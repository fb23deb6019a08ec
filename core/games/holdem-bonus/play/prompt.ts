import { isComplete } from '#core/cards/card.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { type Street, STREET_RULES, streetOfCard, STREETS } from './bets.ts'
import { dependsOnDealer } from './bonus.ts'
import type { CardHolder } from './facts.ts'
import { cardsOf, type Felt, type FeltSeat, hasLiveBonus, isContesting, mustDecide } from './felt.ts'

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

export interface CardSlot {
  readonly kind: 'card'
  readonly holder: CardHolder
  readonly index: number
}

/** A place on the felt that holds one fact. */
export type Slot = AmountSlot | DecisionSlot | CardSlot

export type Prompt = { readonly kind: 'bets' } | DecisionSlot | CardSlot | { readonly kind: 'pay' }

/** The first needed fact that is missing. Seats act from seat 1, and show in the order of settling. */
export function promptOf(felt: Felt, showFrom: 1 | 7 = 1): Prompt {
  const seats = seated(felt.seats)
  if (felt.voided && seats.length > 0) return { kind: 'pay' }
  if (!felt.dealt || seats.length === 0) return { kind: 'bets' }
  const contested = seats.some(isContesting)

  for (const street of STREETS) {
    const undecided = seats.find((seat) => mustDecide(seat, street))
    if (undecided) return { kind: 'decision', seat: undecided.seat, street }
    const index = STREET_RULES[street].cards.find((each) => !felt.board[each])
    if (contested && index !== undefined) return { kind: 'card', holder: 'board', index }
  }

  const showing = (showFrom === 1 ? seats : seats.toReversed()).filter((seat) => needsCards(felt, seat))
  const holders: CardHolder[] = showing.map(({ seat }) => seat)
  if (contested || showing.some((seat) => bonusNeedsDealer(felt, seat))) holders.unshift('dealer')
  for (const holder of holders) {
    const index = cardsOf(felt, holder).indexOf(null)
    if (index >= 0) return { kind: 'card', holder, index }
  }
  return { kind: 'pay' }
}

export function needsCards(felt: Felt, seat: FeltSeat): boolean {
  return isContesting(seat) || hasLiveBonus(seat, felt.rules)
}

export function bonusNeedsDealer({ rules }: Felt, seat: FeltSeat): boolean {
  return hasLiveBonus(seat, rules) && isComplete(seat.cards) && dependsOnDealer(seat.cards, rules)
}

export const PHASES = ['bets', ...STREETS, 'showdown', 'pay'] as const
export type Phase = (typeof PHASES)[number]

export function phaseOf(prompt: Prompt): Phase {
  if (prompt.kind === 'decision') return prompt.street
  if (prompt.kind !== 'card') return prompt.kind
  if (prompt.holder !== 'board') return 'showdown'
  return streetOfCard(prompt.index)
}

export function hasReached(felt: Felt, phase: Phase): boolean {
  return PHASES.indexOf(phaseOf(promptOf(felt))) >= PHASES.indexOf(phase)
}
