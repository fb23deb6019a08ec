import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { CardHolder } from '#core/games/holdem-bonus/play/facts.ts'
import { cardsOf, type Felt, hasFolded } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import {
  needsCards,
  phaseOf,
  type Prompt,
  promptOf,
  type Slot,
} from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import { motionAt } from './pay-walk.ts'
import type { Round, State } from './state.ts'

export type Place = Prompt | Slot

/** Where the next key goes. */
export function placeOf({ picked }: State, { felt, prompt }: Round): Place {
  return picked && isOpen(felt, picked) ? picked : prompt
}

/** The seat that the tabs, the arrows and the muck key act on. */
export function seatInHand(state: State, round: Round): Seat | null {
  const at = placeOf(state, round)
  return at.kind === 'pay'
    ? (motionAt(round.motions, state.stop)?.seat ?? null)
    : (state.reviewed ?? seatAt(at))
}

export function isMidEntry({ typed, rank, choosingSeat, picked }: State): boolean {
  return typed !== '' || rank !== null || choosingSeat || picked !== null
}

function seatAt(place: Place): Seat | null {
  if (place.kind === 'card') return typeof place.holder === 'number' ? place.holder : null
  return 'seat' in place ? place.seat : null
}

export function isSamePlace(one: Place | undefined, other: Place): boolean {
  return !!one && Object.entries(other).every(([key, value]) => one[key as keyof Place] === value)
}

export function firstCardSlot(felt: Felt, holder: CardHolder): Slot {
  return { kind: 'card', holder, index: Math.max(cardsOf(felt, holder).indexOf(null), 0) }
}

/** What picking a seat means at this point of the round. Null where it has nothing left to key. */
export function naturalSlot(felt: Felt, seat: Seat): Slot | null {
  const phase = phaseOf(promptOf(felt))
  const facts = felt.seats[seat]
  if (!facts || phase === 'bets') return { kind: 'amount', seat, bet: 'ante' }
  const owesCards = needsCards(felt, facts) && facts.cards.includes(null)
  if (phase === 'showdown' || phase === 'pay') return owesCards ? firstCardSlot(felt, seat) : null
  if (!hasFolded(facts)) return { kind: 'decision', seat, street: phase }
  return owesCards && phase !== 'flop'
    ? firstCardSlot(felt, seat)
    : { kind: 'decision', seat, street: 'flop' }
}

/** The open slots of one seat, or of the board and the dealer, in the order of play. */
export function slotsOf(felt: Felt, seat: Seat | null): Slot[] {
  const cards = (holder: CardHolder, count: number): Slot[] =>
    Array.from({ length: count }, (_, index) => ({ kind: 'card', holder, index }))
  const slots: Slot[] = seat
    ? [
        { kind: 'amount', seat, bet: 'ante' },
        { kind: 'amount', seat, bet: 'bonus' },
        ...STREETS.map((street): Slot => ({ kind: 'decision', seat, street })),
        ...cards(seat, 2),
      ]
    : [...cards('board', 5), ...cards('dealer', 2)]
  return slots.filter((slot) => isOpen(felt, slot))
}
