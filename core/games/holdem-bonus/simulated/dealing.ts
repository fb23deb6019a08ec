import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import type { Seat } from '#core/round/seat.ts'
import type { CardHolder } from '../play/facts.ts'

/** Every card of a round, before anyone has seen one. */
export type Hands = Readonly<Partial<Record<CardHolder, Card[]>>>

/** Takes them off the top of the deck, and leaves the rest in it. */
export function dealHands(deck: Card[], seats: readonly Seat[]): Hands {
  return {
    board: deck.splice(0, 5),
    dealer: deck.splice(0, 2),
    ...Object.fromEntries(seats.map((seat) => [seat, deck.splice(0, 2)])),
  }
}

export function handOf(hands: Hands, holder: CardHolder): Card[] {
  return known(hands[holder], 'hand')
}
