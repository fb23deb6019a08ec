import type { Difference } from '../books/differences.ts'
import { minus, type Money } from '../money/money.ts'
import { type Seat, seated } from '../table/seat.ts'
import type { Fact } from './facts.ts'
import { settle } from './settle.ts'
import { buttonOf, seatsInPlay, type Sheet } from './sheet.ts'

/** Stacks carry over and the button moves on. A void round is dealt again as it was. */
export function opening(previous: Sheet | null): Fact[] {
  if (!previous) return [{ type: 'opening', match: 1, round: 1, lastButton: null, sittings: 0 }]
  const { seats } = settle(previous)
  const { match, round, sittings, voided } = previous
  const button = buttonOf(previous)
  return [
    { type: 'opening', match, round: voided ? round : round + 1, lastButton: button, sittings },
    ...seated(previous.seats).map(({ seat, stack, bought, sitting }): Fact => {
      return {
        type: 'stack',
        seat,
        stack: seats.find((each) => each.seat === seat)?.stack ?? stack,
        bought,
        sitting,
      }
    }),
    ...(voided ? [{ type: 'button', seat: button } as const] : []),
  ]
}

/** Moves a correction's chips between the stacks of its match, if that is still being played, and never to a seat's next player. */
export function amends({ match, seats }: Sheet, differences: readonly Difference[]): Fact[] {
  return differences.map(({ seat, owed }) => ({
    type: 'adjust',
    seat,
    amount: owed,
    match,
    sitting: seats[seat]?.sitting ?? 0,
  }))
}

export function isMatchPlayed({ round, rules }: Sheet): boolean {
  return round > rules.rounds
}

export interface Standing {
  readonly place: number
  readonly seat: Seat
  readonly stack: Money
  /** Its stack, less all that it bought. */
  readonly gain: Money
}

/** After the agreed number of rounds, or when fewer than two can play on. Null before that. */
export function standingsOf(sheet: Sheet): Standing[] | null {
  if (sheet.dealt || sheet.round === 1 || (!isMatchPlayed(sheet) && seatsInPlay(sheet).length >= 2))
    return null
  const seats = seated(sheet.seats).map(({ seat, stack, bought }) => ({
    seat,
    stack,
    gain: minus(stack, bought),
  }))
  return seats
    .map((each) => ({ ...each, place: 1 + seats.filter(({ gain }) => gain > each.gain).length }))
    .sort((one, other) => one.place - other.place)
}
