import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { type Money, times, ZERO } from '#core/money/money.ts'
import { type BySeat, type Seat, seated } from '#core/round/seat.ts'
import type { Way } from '#core/round/way.ts'
import { type Bet, type Decision, type Stage, type Street, STREET_RULES, STREETS } from './bets.ts'
import type { CardHolder } from './facts.ts'
import type { Rules } from './rules.ts'

export interface FeltSeat {
  readonly seat: Seat
  ante: Money
  bonus: Money
  /** As keyed. Ask `decisionOf`, which ignores those that a fold has made moot. */
  readonly decisions: Partial<Record<Street, Decision>>
  readonly cards: (Card | null)[]
  mucked: boolean
  voided: boolean
  /** The decisions that were made for a player who walked away. They are nobody's action. */
  madeForIt?: Street[]
}

/** Everything known about a round, whatever the order in which it was keyed. */
export interface Felt {
  readonly rules: Rules
  readonly seats: BySeat<FeltSeat>
  readonly board: (Card | null)[]
  readonly dealer: (Card | null)[]
  readonly discards: Card[]
  /** One card has already come out face up. */
  exposed?: true
  /** Absent while the round has been keyed step by step throughout. */
  way?: Way
  /** The hand is known to have got this far, from a ruling or from what was keyed step by step. */
  reached?: Stage
  /** Betting has closed. */
  dealt: boolean
  voided: boolean
}

export function blankFelt(rules: Rules): Felt {
  const board = [null, null, null, null, null]
  return { rules, seats: {}, board, dealer: [null, null], discards: [], dealt: false, voided: false }
}

export function blankSeat(seat: Seat): FeltSeat {
  return { seat, ante: ZERO, bonus: ZERO, decisions: {}, cards: [null, null], mucked: false, voided: false }
}

export function cardsOf(felt: Felt, holder: CardHolder): (Card | null)[] {
  return typeof holder === 'number' ? known(felt.seats[holder], 'seat').cards : felt[holder]
}

export function holdersOfCards(felt: Felt): Map<Card, CardHolder | 'discards'> {
  const holders = new Map<Card, CardHolder | 'discards'>(felt.discards.map((card) => [card, 'discards']))
  for (const holder of ['board', 'dealer', ...seated(felt.seats).map(({ seat }) => seat)] as const) {
    for (const card of cardsOf(felt, holder)) if (card) holders.set(card, holder)
  }
  return holders
}

export function hasFolded(seat: FeltSeat): boolean {
  return seat.decisions.flop === 'fold'
}

export function decisionOf(seat: FeltSeat, street: Street): Decision | undefined {
  return street !== 'flop' && hasFolded(seat) ? undefined : seat.decisions[street]
}

/** Keyed at the showdown, a seat may have acted although this says that it must. */
export function mustDecide(seat: FeltSeat, street: Street): boolean {
  return !seat.voided && !hasFolded(seat) && !seat.decisions[street]
}

/** The player made this decision, and it is keyed. */
export function hasActed(seat: FeltSeat, street: Street): boolean {
  return decisionOf(seat, street) !== undefined && !seat.madeForIt?.includes(street)
}

export function lacksDecision(seat: FeltSeat): boolean {
  return STREETS.some((street) => mustDecide(seat, street))
}

/** The seat's hand is, or may yet be, compared with the dealer's. */
export function isContesting(seat: FeltSeat): boolean {
  return !seat.voided && !seat.mucked && !hasFolded(seat)
}

/** The seat's Bonus is decided by its cards. */
export function hasLiveBonus(seat: FeltSeat, rules: Rules): boolean {
  return seat.bonus > 0 && !seat.voided && !seat.mucked && (!hasFolded(seat) || rules.bonusOnFold === 'live')
}

export function sizeOfBet(ante: Money, street: Street): Money {
  return times(ante, STREET_RULES[street].antes)
}

/** The chips that the seat has put down so far. */
export function stakesOf(seat: FeltSeat): { bet: Bet; stake: Money }[] {
  const stakes: { bet: Bet; stake: Money }[] = [{ bet: 'ante', stake: seat.ante }]
  for (const street of STREETS) {
    if (decisionOf(seat, street) === 'bet') stakes.push({ bet: street, stake: sizeOfBet(seat.ante, street) })
  }
  if (seat.bonus > 0) stakes.push({ bet: 'bonus', stake: seat.bonus })
  return stakes
}

export function hasBets(felt: Felt): boolean {
  return seated(felt.seats).length > 0
}

export function isKeyedAtShowdown(felt: Felt): boolean {
  return felt.way === 'at-showdown'
}

/** The hand may be further on than its entries, as it is or was being keyed at the showdown. */
export function mayBeAhead(felt: Felt): boolean {
  return felt.dealt && felt.way !== undefined
}
