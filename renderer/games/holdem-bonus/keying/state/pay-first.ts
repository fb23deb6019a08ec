import { type Ask, asksOf, type Question } from '#core/games/drills.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { dealerHandOf } from '#core/games/holdem-bonus/play/settle.ts'
import { placeOf } from './cursor.ts'
import type { Round } from './round.ts'
import type { Move, State } from './state.ts'

/** A round that everyone folded has nothing to ask, and so no answer to wait for. */
export function hasSomethingToHide(question: Question, felt: Felt): boolean {
  return asksOf(question, {}).length > 0 || dealerHandOf(felt) !== null
}

/** The call to make now. It waits while a card or a bet is picked to be changed. */
export function callUp(state: State, round: Round): Ask | undefined {
  return placeOf(state, round).kind === 'pay' ? round.call : undefined
}

export interface Review {
  readonly answer: NonNullable<Round['answer']>
  /** Which of its mistakes is up: the pad has room for one at a time. */
  readonly position: number
}

/** The trainee's marked answer, until they move on to the payouts. */
export function reviewUp(state: State, round: Round): Review | null {
  const { answer } = round
  if (!answer || placeOf(state, round).kind !== 'pay') return null
  const position = state.seen?.answer === answer.id ? state.seen.count : 0
  return position < Math.max(1, answer.mistakes.length) ? { answer, position } : null
}

/** To the next mistake, and after the last to the payouts. */
export const nextMistake: Move = (state, round) => {
  const review = reviewUp(state, round)
  return review ? { state: { ...state, seen: { answer: review.answer.id, count: review.position + 1 } } } : {}
}
