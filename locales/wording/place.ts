import type { Card } from '#core/cards/card.ts'
import type { Ask, Mistake, Question } from '#core/games/drills.ts'

/** What a review sets apart: a seat of a real round, its dealer's hand, or the whole of a drill. */
export interface Place {
  readonly title: string
  /** As it stood when this was called. */
  readonly question: Question
  readonly hole: readonly Card[]
  /** The five cards that play, for each hand that was compared. */
  readonly fives: readonly { readonly label: string; readonly cards: readonly Card[] }[]
  readonly asks: (ask: Ask) => boolean
  readonly has: (mistake: Mistake) => boolean
}
