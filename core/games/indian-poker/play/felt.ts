import type { Card } from '#core/cards/card.ts'
import { type Money, units } from '#core/money/money.ts'
import { type BySeat, type Seat, seated } from '#core/round/seat.ts'
import type { Action } from './facts.ts'
import type { Rules } from './rules.ts'

export interface FeltSeat {
  readonly seat: Seat
  /** Before the ante. */
  stack: Money
  /** The starting stack and every top-up since, which standings count against it. */
  bought: Money
  /** Each join takes the next number, which tells this player from an earlier one in the same seat. */
  readonly sitting: number
  card: Card | null
}

export type Player = Omit<FeltSeat, 'card'>

export type Sitting = Pick<Player, 'seat' | 'sitting'>

export function isSamePlayer(one: Sitting, other: Sitting): boolean {
  return one.seat === other.seat && one.sitting === other.sitting
}

/** Someone who has left the match, and still counts in its standings. */
export interface Leaver extends Player {
  readonly name: string | null
}

/** A leaver came back, and took another sitting. A correction to a round of the first must reach the second. */
export interface Return extends Sitting {
  readonly toSeat: Seat
  readonly toSitting: number
}

export interface Felt {
  readonly rules: Rules
  readonly seats: BySeat<FeltSeat>
  leavers: Leaver[]
  /** Oldest first. */
  returns: Return[]
  /** Which match this is at the table, and which of its rounds. */
  match: number
  round: number
  /** The match was stopped short of its agreed rounds. */
  ended: boolean
  /** The last number given to a sitting. */
  sittings: number
  /** The same, as this round opened. */
  earlierSittings: number
  /** Null until it is placed by hand: it then follows from `lastButton`. */
  button: Seat | null
  lastButton: Seat | null
  dealt: boolean
  readonly actions: { readonly seat: Seat; action: Action }[]
  voided: boolean
}

export function blankFelt(rules: Rules): Felt {
  return {
    rules,
    seats: {},
    leavers: [],
    returns: [],
    match: 1,
    round: 1,
    ended: false,
    sittings: 0,
    earlierSittings: 0,
    button: null,
    lastButton: null,
    dealt: false,
    actions: [],
    voided: false,
  }
}

export function leaverOf(
  { leavers }: Felt,
  { from, sitting }: { from: Seat; sitting: number },
): Leaver | undefined {
  return leavers.find((each) => isSamePlayer(each, { seat: from, sitting }))
}

/** There is no all-in, so a seat must be able to pay the ante and the bet. */
export function stackNeeded({ ante, bet }: Rules): Money {
  return units(ante + bet)
}

export function seatsInPlay({ seats, rules }: Felt): Seat[] {
  return seated(seats).flatMap(({ seat, stack }) => (stack >= stackNeeded(rules) ? [seat] : []))
}

/** The same seats, starting from the left of `seat` and wrapping round. */
export function leftOf(seat: Seat, seats: readonly Seat[]): Seat[] {
  return [...seats.filter((each) => each > seat), ...seats.filter((each) => each <= seat)]
}

/** The first button is on the last seat, so that the first seat acts first. */
export function buttonOf(felt: Felt): Seat {
  const seats = seatsInPlay(felt)
  return felt.button ?? (felt.lastButton ? leftOf(felt.lastButton, seats)[0] : seats.at(-1)) ?? 7
}
