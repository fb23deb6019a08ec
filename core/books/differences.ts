import { minus, type Money, sum, ZERO } from '../money/money.ts'
import type { BookedSeat } from '../round/booking.ts'
import { type Seat, SEATS } from '../round/seat.ts'
import { type BetAt, type BookedMispay, isSameBet, owedOn, type Payment } from './mispays.ts'

type Result = Pick<BookedSeat, 'seat' | 'net'>

export interface Difference {
  readonly seat: Seat
  readonly before: Money
  readonly after: Money
  /** Above zero the seat is paid this, and below zero it is recovered. */
  readonly owed: Money
}

/** The chips that a correction moves. Where it restates `open` mispays, it goes by what the seat really has. */
export function differences(
  earlier: readonly Result[],
  later: readonly Result[],
  open: readonly (BetAt & Payment)[] = [],
  restated: readonly (BetAt & Payment)[] = [],
): Difference[] {
  const replaced = open.filter((mispay) => restated.some((each) => isSameBet(each, mispay)))
  return SEATS.flatMap((seat) => {
    const [before, after] = [heldBy(seat, earlier, replaced), heldBy(seat, later, restated)]
    return before === after ? [] : [{ seat, before, after, owed: minus(after, before) }]
  })
}

function heldBy(seat: Seat, results: readonly Result[], mispays: readonly (BetAt & Payment)[]): Money {
  const owed = sum(mispays.filter((each) => each.seat === seat).map(owedOn))
  return minus(results.find((each) => each.seat === seat)?.net ?? ZERO, owed)
}

/** The chips that moved when a round was corrected to this version. */
export function movedBy(
  version: number,
  round: {
    readonly versions: readonly { readonly seats: readonly Result[] }[]
    readonly mispays: readonly BookedMispay[]
  },
): Difference[] {
  const { versions, mispays } = round
  const restated = mispays.filter(({ restatedBy }) => restatedBy === version)
  const replaced = restated.flatMap(
    (record) => mispays.slice(0, mispays.indexOf(record)).findLast((each) => isSameBet(each, record)) ?? [],
  )
  return differences(
    versions[version - 2]?.seats ?? [],
    versions[version - 1]?.seats ?? [],
    replaced,
    restated,
  )
}
