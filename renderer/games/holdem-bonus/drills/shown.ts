import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import { type Felt, type FeltSeat, hasFolded } from '#core/games/holdem-bonus/play/felt.ts'

// A drill shows only what its answer rests on, on the felt and on paper alike.

export function sharedCardsIn(felt: Felt, drill: Question['drill']): ('board' | 'dealer')[] {
  return (['board', 'dealer'] as const).filter(
    (holder) => felt[holder].some(Boolean) && drill !== (holder === 'board' ? 'bonus' : 'name-hand'),
  )
}

export function showsAllBets(drill: Question['drill']): boolean {
  return drill === 'settle' || drill === 'table'
}

export function outOfPlay(seat: FeltSeat): 'void' | 'fold' | 'muck' | undefined {
  return seat.voided ? 'void' : hasFolded(seat) ? 'fold' : seat.mucked ? 'muck' : undefined
}
