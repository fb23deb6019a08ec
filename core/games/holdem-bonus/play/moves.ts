import type { Card } from '#core/cards/card.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import type { Decision, Street } from './bets.ts'
import type { Fact } from './facts.ts'
import { cardsOf, type Felt, type FeltSeat, holdersOfCards, mustDecide } from './felt.ts'
import type { CardSlot } from './prompt.ts'

/** The last round's Antes and Bonuses, for the seats that have not bet yet. */
export function repeatedBets(previous: Felt, felt: Felt): Fact[] {
  return seated(previous.seats)
    .filter(({ seat }) => !felt.seats[seat])
    .flatMap(({ seat, ante, bonus }): Fact[] => [
      { type: 'ante', seat, amount: ante },
      ...(bonus > 0 ? [{ type: 'bonus', seat, amount: bonus } as const] : []),
    ])
}

/** The nearest seat on the dealer's left of this one that has a bet. */
export function seatBefore(felt: Felt, seat: Seat): FeltSeat | undefined {
  return seated(felt.seats).findLast((each) => each.seat < seat)
}

export function sameBets(felt: Felt, seat: Seat, { ante, bonus }: FeltSeat): Fact[] {
  const facts: Fact[] = [{ type: 'ante', seat, amount: ante }]
  return bonus === (felt.seats[seat]?.bonus ?? 0) ? facts : [...facts, { type: 'bonus', seat, amount: bonus }]
}

export function remainingSeatsDecide(felt: Felt, street: Street, decision: Decision): Fact[] {
  return seated(felt.seats)
    .filter((seat) => mustDecide(seat, street))
    .map(({ seat }) => ({ type: 'decide', seat, street, decision }))
}

/** Puts a card that is already on the table in a slot, and what was in that slot where the card came from. */
export function swapCard(felt: Felt, { holder, index }: CardSlot, card: Card): Fact[] | null {
  const from = holdersOfCards(felt).get(card)
  if (!from || from === 'discards') return null
  const old = { type: 'card', holder: from, index: cardsOf(felt, from).indexOf(card) } as const
  const displaced = cardsOf(felt, holder)[index] ?? null
  return [
    { ...old, card: null },
    { type: 'card', holder, index, card },
    ...(displaced ? [{ ...old, card: displaced }] : []),
  ]
}
