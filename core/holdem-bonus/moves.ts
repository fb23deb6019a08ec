import { seated } from '../table/seat.ts'
import type { Decision, Street } from './bets.ts'
import type { Fact } from './facts.ts'
import { cardsOf, holdersOfCards, mustDecide, type Sheet } from './sheet.ts'
import type { CardSlot } from './prompt.ts'
import type { Card } from '../cards/card.ts'

/** The last round's Antes and Bonuses, for the seats that have not bet yet. */
export function repeatedBets(previous: Sheet, sheet: Sheet): Fact[] {
  return seated(previous.seats)
    .filter(({ seat }) => !sheet.seats[seat])
    .flatMap(({ seat, ante, bonus }): Fact[] => [
      { type: 'ante', seat, amount: ante },
      ...(bonus > 0 ? [{ type: 'bonus', seat, amount: bonus } as const] : []),
    ])
}

export function remainingSeatsDecide(sheet: Sheet, street: Street, decision: Decision): Fact[] {
  return seated(sheet.seats)
    .filter((seat) => mustDecide(seat, street))
    .map(({ seat }) => ({ type: 'decide', seat, street, decision }))
}

/** Puts a card that is already on the table in a slot, and what was in that slot where the card came from. */
export function swapCard(sheet: Sheet, { holder, index }: CardSlot, card: Card): Fact[] | null {
  const from = holdersOfCards(sheet).get(card)
  if (!from || from === 'discards') return null
  const old = { type: 'card', holder: from, index: cardsOf(sheet, from).indexOf(card) } as const
  const displaced = cardsOf(sheet, holder)[index] ?? null
  return [
    { ...old, card: null },
    { type: 'card', holder, index, card },
    ...(displaced ? [{ ...old, card: displaced }] : []),
  ]
}
