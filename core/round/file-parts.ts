import { quote, refuse, within } from '../base/refusal.ts'
import { isRecord } from '../base/shape.ts'
import { type Card, showCard } from '../cards/card.ts'
import { parseCards } from '../cards/notation.ts'
import { parseSeat, type Seat } from './seat.ts'

/** Where a card is. `player` is a hand at no seat in particular. */
export type Holder = Seat | 'board' | 'dealer' | 'discards' | 'player'

/** Reads a round's `seats` in seat order, with the seat named in any refusal. */
export function readSeats<T>(
  seats: readonly unknown[] | undefined,
  read: (written: unknown, seat: Seat) => T,
): T[] {
  if (!seats?.length) refuse('bad-seat.none')
  const bySeat = new Map<Seat, unknown>()
  for (const written of seats) {
    if (!isRecord(written)) refuse('bad-round.value', { key: quote('seats'), value: quote(written) })
    const seat = parseSeat(written.seat)
    if (bySeat.has(seat)) refuse('bad-seat.twice', {}, { seat })
    bySeat.set(seat, written)
  }
  return [...bySeat]
    .sort(([one], [other]) => one - other)
    .map(([seat, written]) => within({ seat }, () => read(written, seat)))
}

/** Reads one round's cards, and remembers where each is so that none is in two places. */
export class CardReader {
  readonly #holders = new Map<Card, Holder>()

  /** `counts` are the numbers of cards that may be given, besides none. */
  read(written: unknown, holder: Holder, counts?: readonly number[]): Card[] {
    if (written === undefined || written === null) return []
    if (typeof written !== 'string') refuse('bad-card.not-text', { holder, value: quote(written) })
    const cards = parseCards(written)
    if (counts && cards.length > 0 && !counts.includes(cards.length)) {
      const most = Math.max(...counts)
      refuse(cards.length > most ? 'bad-card.too-many' : 'missing-cards.too-few', {
        holder,
        value: quote(written),
        count: counts.length === 2 && counts[0] === most - 1 ? counts.join('–') : most,
      })
    }
    this.place(cards, holder)
    return cards
  }

  place(cards: readonly Card[], holder: Holder): void {
    for (const card of cards) {
      const other = this.#holders.get(card)
      if (other) refuse('duplicate-card', { card: showCard(card), holder: other })
      this.#holders.set(card, holder)
    }
  }
}
