import type { Rank } from '#core/cards/card.ts'
import type { Ask, Mistake } from '#core/games/drills.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionsInOrder } from '#core/games/holdem-bonus/play/paying.ts'
import { type Prompt, promptOf, type Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Move as MoveOf } from '#renderer/ui/desk/move.ts'
import type { TableView } from '#service/protocol.ts'
import { resultsOf, type Stop } from './pay-walk.ts'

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
  /** The seat whose result was last keyed or asked for. */
  readonly shown: Seat | null
  /** Where paying has got to. Null is the start. */
  readonly stop: Stop | null
  /** How many mistakes of a marked answer the trainee has gone past. */
  readonly seen: { readonly answer: number; readonly count: number } | null
  /** The call or the mistake that `stop` last moved to. */
  readonly about: Ask | Mistake | undefined
  /** Whether the cards were out when all this was keyed. */
  readonly dealt: boolean
}

export const AT_PROMPT = { picked: null, reviewed: null, typed: '', rank: null, choosingSeat: false } as const

export function startOn({ dealt }: Felt, stop: Stop | null = null): State {
  return { ...AT_PROMPT, shown: null, stop, seen: null, about: undefined, dealt }
}

interface Table {
  readonly felt: Felt
  readonly previous: Felt | null
  readonly settings: Settings
  /** With pay first, the trainee's next call. */
  readonly call: Ask | undefined
  /** Their marked answer, once every call is made. */
  readonly answer: TableView['answer']
}

/** What a key is read against. */
export interface Round extends Table {
  readonly prompt: Prompt
  /** Empty until it is time to pay, as are the motions. */
  readonly results: readonly SettledSeat[]
  readonly motions: readonly Motion[]
}

export function roundAt(table: Table): Round {
  const { settling } = table.settings
  const prompt = promptOf(table.felt, settling.from)
  const results = prompt.kind === 'pay' ? resultsOf(table.felt) : []
  return { ...table, prompt, results, motions: motionsInOrder(results, settling) }
}

export interface Terms {
  readonly state: State
  readonly round: Round
  readonly fact: Fact
}

export type Move = MoveOf<Terms>
