import { known } from '../invariant.ts'
import { minus, type Money } from '../money/money.ts'
import { type Seat, seated } from '../table/seat.ts'
import type { Fact } from './facts.ts'
import { settle } from './settle.ts'
import { buttonOf, type Leaver, type SeatSheet, seatsInPlay, type Sheet } from './sheet.ts'

/** Stacks carry over and the button moves on. A void round is dealt again as it was. */
export function opening(previous: Sheet | null): Fact[] {
  if (!previous) return [{ type: 'opening', match: 1, round: 1, lastButton: null, sittings: 0 }]
  const { match, round, sittings, voided } = previous
  const button = buttonOf(previous)
  return [
    { type: 'opening', match, round: voided ? round : round + 1, lastButton: button, sittings },
    ...stacksAfter(previous).map((each): Fact => ({ type: 'stack', ...each })),
    ...previous.leavers.map((each): Fact => ({ type: 'leaver', ...each })),
    ...(voided ? [{ type: 'button', seat: button } as const] : []),
  ]
}

function stacksAfter(sheet: Sheet): Omit<SeatSheet, 'card'>[] {
  const { seats } = settle(sheet)
  return seated(sheet.seats).map(({ seat, stack, bought, sitting }) => ({
    seat,
    stack: seats.find((each) => each.seat === seat)?.stack ?? stack,
    bought,
    sitting,
  }))
}

/** Moves a correction's chips between the stacks of its match, if that is still being played, and never to a seat's next player. */
export function amends(original: Sheet, corrected: Sheet): Fact[] {
  const due = stacksAfter(corrected)
  return stacksAfter(original).flatMap(({ seat, stack, bought, sitting }): Fact[] => {
    // A seat that the correction takes out of the round keeps what it came with.
    const now = due.find((each) => each.seat === seat) ?? known(original.seats[seat])
    const change = { amount: minus(now.stack, stack), bought: minus(now.bought, bought) }
    return change.amount || change.bought
      ? [{ type: 'adjust', seat, match: original.match, sitting, ...change }]
      : []
  })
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
  /** Set for someone who has left, whose seat may be another's by now. */
  readonly leaver?: Leaver
}

/** After the agreed number of rounds, or when fewer than two can play on. Null before that. */
export function standingsOf(sheet: Sheet): Standing[] | null {
  if (sheet.dealt || sheet.round === 1 || (!isMatchPlayed(sheet) && seatsInPlay(sheet).length >= 2))
    return null
  const resultOf = ({ seat, stack, bought }: SeatSheet | Leaver): Omit<Standing, 'place'> => ({
    seat,
    stack,
    gain: minus(stack, bought),
  })
  const seats = [
    ...seated(sheet.seats).map(resultOf),
    // One who left level may only have been seated by a slip.
    ...sheet.leavers.map((leaver) => ({ ...resultOf(leaver), leaver })).filter(({ gain }) => gain !== 0),
  ]
  return seats
    .map((each) => ({ ...each, place: 1 + seats.filter(({ gain }) => gain > each.gain).length }))
    .sort((one, other) => one.place - other.place)
}
