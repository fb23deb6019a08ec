import { showCard } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import { showCards } from '#locales/wording/cards.ts'
import type { Notice } from '../desk/input-queue.ts'
import { t } from '../words/words.ts'
import type { Placing } from './sighting.ts'
import type { Question } from './taking.ts'

export const wordHolder = (holder: Holder): string =>
  typeof holder === 'number' ? t('holder.seat', { seat: holder }) : t(`holder.${holder}`)

/** What the camera says to the dealer. `byEnter` is for a prompt at which Enter means nothing else. */
export function noticeOf(
  question: Question,
  enter: (placings: readonly Placing[]) => unknown,
  byEnter: boolean,
): Notice {
  switch (question.kind) {
    case 'offer': {
      const { holder, placings } = question
      const cards = showCards(placings.map(({ card }) => card))
      return {
        tone: 'caution',
        text: () => t(`camera.offer.${question.doubt}`, { cards, holder: wordHolder(holder) }),
        remedy: { label: 'camera.accept', byEnter, run: () => enter(placings) },
      }
    }
    case 'too-many': {
      const { cards, holder, needed } = question
      return {
        tone: 'caution',
        text: () => t('camera.tooMany', { cards: showCards(cards), holder: wordHolder(holder), needed }),
      }
    }
    case 'unmarked':
      return { tone: 'caution', text: () => t('camera.unmarked', { holder: wordHolder(question.holder) }) }
    case 'twice':
      return { tone: 'warning', text: () => t('camera.twice', { card: showCard(question.card) }) }
    case 'differs': {
      const { placing } = question
      const cards = { keyed: showCard(question.keyed), card: showCard(placing.card) }
      return {
        tone: 'warning',
        text: () => t('camera.differs', { ...cards, holder: wordHolder(placing.holder) }),
        remedy: question.isTaken ? undefined : { label: 'table.changeIt', run: () => enter([placing]) },
      }
    }
  }
}
