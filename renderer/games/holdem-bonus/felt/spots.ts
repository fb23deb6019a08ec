import type { Card } from '#core/cards/card.ts'
import { streetOfCard } from '#core/games/holdem-bonus/play/bets.ts'
import type { CardHolder } from '#core/games/holdem-bonus/play/facts.ts'
import { cardsOf } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import { type CardSlot, needsCards } from '#core/games/holdem-bonus/play/prompt.ts'
import type { SpotView } from '#renderer/ui/felt/views.ts'
import { t } from '#renderer/ui/words/words.ts'
import { isSamePlace } from '../keying/state/cursor.ts'
import type { Keying } from './circles.ts'

/** A card's place on the felt. It is plain data, so that one that has not changed is not drawn again. */
export interface Spot extends SpotView {
  readonly slot: CardSlot
}

/** `playing` is the five that play, where this holder's cards are among the seven that they come from. */
export function spotsOf(
  { felt, at, rank = null, marks }: Keying,
  holder: CardHolder,
  playing: readonly Card[] = [],
): Spot[] {
  const facts = typeof holder === 'number' ? felt.seats[holder] : undefined
  const held = felt.dealt && !felt.voided && (facts ? needsCards(felt, facts) : holder === 'dealer')
  return cardsOf(felt, holder).map((card, index) => {
    const slot: CardSlot = { kind: 'card', holder, index }
    const current = isSamePlace(at, slot)
    return {
      slot,
      card,
      current,
      rank: current ? rank : null,
      plays: card !== null && playing.includes(card),
      idle: card !== null && playing.length > 0 && !playing.includes(card),
      faceDown: held && card === null,
      mark: marks?.[`card ${holder} ${index}`],
      pickable: !!at,
      closed: !!at && !isOpen(felt, slot),
    }
  })
}

export function nameOfCardSlot({ holder, index }: CardSlot): string {
  if (holder === 'dealer') return t('prompt.dealerCard', { nth: index + 1 })
  if (holder !== 'board') return t('prompt.seatCard', { seat: holder, nth: index + 1 })
  const street = streetOfCard(index)
  return t(`prompt.${street}Card`, { nth: index + 1 })
}
