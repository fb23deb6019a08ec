import type { Card, Rank } from '#core/cards/card.ts'
import type { CardHolder } from '#core/holdem-bonus/facts.ts'
import { isOpen } from '#core/holdem-bonus/legal.ts'
import type { CardSlot } from '#core/holdem-bonus/prompt.ts'
import { cardsOf, type Sheet } from '#core/holdem-bonus/sheet.ts'
import { isSamePlace, type Place } from './cursor.ts'

/** A card's place on the felt. It is plain data, so that one that has not changed is not drawn again. */
export interface Spot {
  readonly slot: CardSlot
  readonly card: Card | null
  readonly current: boolean
  readonly rank: Rank | null
  readonly plays: boolean
  readonly pickable: boolean
}

interface Keying {
  readonly sheet: Sheet
  readonly at?: Place
  readonly rank?: Rank | null
}

export function spotsOf(
  { sheet, at, rank = null }: Keying,
  holder: CardHolder,
  playing: readonly Card[],
): Spot[] {
  return cardsOf(sheet, holder).map((card, index) => {
    const slot: CardSlot = { kind: 'card', holder, index }
    const current = isSamePlace(at, slot)
    return {
      slot,
      card,
      current,
      rank: current ? rank : null,
      plays: card !== null && playing.includes(card),
      pickable: !!at && isOpen(sheet, slot),
    }
  })
}
