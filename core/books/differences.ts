import { minus, type Money, ZERO } from '../money/money.ts'
import type { BookedSeat } from '../round/booking.ts'
import { type Seat, SEATS } from '../round/seat.ts'

type Result = Pick<BookedSeat, 'seat' | 'net'>

export interface Difference {
  readonly seat: Seat
  readonly before: Money
  readonly after: Money
  /** Above zero the seat is paid this, and below zero it is recovered. */
  readonly owed: Money
}

export function differences(earlier: readonly Result[], later: readonly Result[]): Difference[] {
  return SEATS.flatMap((seat) => {
    const [before = ZERO, after = ZERO] = [earlier, later].map(
      (seats) => seats.find((each) => each.seat === seat)?.net,
    )
    return before === after ? [] : [{ seat, before, after, owed: minus(after, before) }]
  })
}
