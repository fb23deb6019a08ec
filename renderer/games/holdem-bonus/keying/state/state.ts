import type { Rank } from '#core/cards/card.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Move as MoveOf } from '#renderer/ui/desk/move.ts'
import { NOT_BEGUN, type Walk } from './pay-walk.ts'
import type { Round } from './round.ts'

/** All that a Hold'em Bonus console holds besides the round. */
export interface State {
  /** A slot that the dealer picked out of order. */
  readonly picked: Slot | null
  /** A seat picked with nothing left to key, so that one of its facts can be changed. */
  readonly reviewed: Seat | null
  /** The digits of an amount so far. */
  readonly typed: string
  /** The rank that is waiting for its suit. */
  readonly rank: Rank | null
  /** After Space or the point at a card prompt, where digits are otherwise ranks: the next digit picks a seat. */
  readonly choosingSeat: boolean
  /** The thousands or the hundreds key has just ended an amount. */
  readonly scaled: boolean
  /** The seat whose bet was last keyed. */
  readonly lastBet: Seat | null
  /** The seat whose hand was last keyed or asked for. */
  readonly shown: Seat | null
  readonly walk: Walk
  /** With pay first, the latest verdict that was put on this screen. Null until the screen has seen the round. */
  readonly told: number | null
  /** The latest wrong one that was looked at. */
  readonly seen: number
  /** Whether the cards were out when all this was keyed. */
  readonly dealt: boolean
}

export const AT_PROMPT = {
  picked: null,
  reviewed: null,
  typed: '',
  rank: null,
  choosingSeat: false,
  scaled: false,
} as const

export function startOn({ dealt }: Felt, walk = NOT_BEGUN): State {
  return { ...AT_PROMPT, lastBet: null, shown: null, walk, told: null, seen: 0, dealt }
}

export interface Terms {
  readonly state: State
  readonly round: Round
  readonly fact: Fact
}

export type Move = MoveOf<Terms>
