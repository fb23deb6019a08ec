import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { CardHolder } from '#core/games/holdem-bonus/play/facts.ts'
import { type Felt, hasFolded, isKeyedAtShowdown, lacksDecision } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import {
  needsCards,
  nextCardOf,
  phaseOf,
  type Prompt,
  type Slot,
} from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Round } from './round.ts'
import type { State } from './state.ts'
import type { Stop } from './stops.ts'

/** A picked seat with nothing to key is a place too, so that a key meant for it cannot land on another. */
export type Place = Prompt | Slot | { readonly kind: 'seat'; readonly seat: Seat }

/** Where the next key goes. */
export function placeOf({ picked, reviewed }: State, { felt, prompt }: Round): Place {
  if (picked && isOpen(felt, picked)) return picked
  return reviewed && prompt.kind !== 'pay' ? { kind: 'seat', seat: reviewed } : prompt
}

/** The payout on the screen. It makes way for whatever is being keyed. */
export function stopInHand(state: State, round: Round): Stop | null {
  return placeOf(state, round) === round.prompt && !state.rank && !state.choosingSeat ? state.walk.stop : null
}

/** The seat whose five cards are picked out. It stays the payout's while something is picked to be fixed. */
export function seatShown(state: State, round: Round): Seat | null {
  return (state.picked ? state.walk.stop : stopInHand(state, round))?.seat ?? state.shown
}

/** The seat that the arrows and the muck key act on. */
export function seatInHand(state: State, round: Round): Seat | null {
  const at = placeOf(state, round)
  if (at !== round.prompt) return seatAt(at)
  const paying = state.walk.stop?.seat ?? round.call?.seat ?? null
  return at.kind === 'pay' || round.call || isMiscalled(state, round) ? paying : seatAt(at)
}

/** With pay first, a wrong call has yet to be looked at. */
export function isMiscalled({ seen }: State, { verdict }: Round): boolean {
  return !!verdict && !verdict.right && seen < verdict.nth
}

export function isMidEntry({ typed, rank, choosingSeat, picked, reviewed }: State): boolean {
  return typed !== '' || rank !== null || choosingSeat || picked !== null || reviewed !== null
}

export function seatAt(place: Place): Seat | null {
  if (place.kind === 'card') return typeof place.holder === 'number' ? place.holder : null
  return 'seat' in place ? place.seat : null
}

export function isSamePlace(one: Place | undefined, other: Place): boolean {
  return !!one && Object.entries(other).every(([key, value]) => one[key as keyof Place] === value)
}

/** What picking a seat means at this point of the round. Null where it has nothing left to key. */
export function naturalSlot(felt: Felt, seat: Seat): Slot | null {
  const phase = phaseOf(felt)
  const facts = felt.seats[seat]
  if (!facts || phase === 'bets') return { kind: 'amount', seat, bet: 'ante' }
  if (facts.voided) return null
  const owesCards = needsCards(felt, facts) && facts.cards.includes(null)
  if (phase === 'pay') return null
  if (phase === 'showdown')
    return lacksDecision(facts) ? { kind: 'circles', seat } : owesCards ? nextCardOf(felt, seat) : null
  if (!hasFolded(facts)) return { kind: 'decision', seat, street: phase }
  return owesCards && phase !== 'flop' ? nextCardOf(felt, seat) : { kind: 'decision', seat, street: 'flop' }
}

/** The open slots of one seat, or of the board and the dealer, in the order of play. */
export function slotsOf(felt: Felt, seat: Seat | null): Slot[] {
  const cards = (holder: CardHolder, count: number): Slot[] =>
    Array.from({ length: count }, (_, index) => ({ kind: 'card', holder, index }))
  const decisions = (own: Seat): Slot[] =>
    isKeyedAtShowdown(felt)
      ? [{ kind: 'circles', seat: own }]
      : STREETS.map((street) => ({ kind: 'decision', seat: own, street }))
  const slots: Slot[] = seat
    ? [
        { kind: 'amount', seat, bet: 'ante' },
        { kind: 'amount', seat, bet: 'bonus' },
        ...decisions(seat),
        ...cards(seat, 2),
      ]
    : [...cards('board', 5), ...cards('dealer', 2)]
  return slots.filter((slot) => isOpen(felt, slot))
}
