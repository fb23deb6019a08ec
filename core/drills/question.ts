import type { Chip } from '../money/chips.ts'
import type { Money } from '../money/money.ts'
import type { Step } from '../round/entries.ts'
import type { GameTypes } from '../round/game.ts'
import type { Seat } from '../round/seat.ts'

export const LEVELS = [1, 2, 3] as const
export type Level = (typeof LEVELS)[number]

/** A situation at a table. It holds no answer: the engine works that out. */
export interface Situation<T extends Omit<GameTypes, 'felt'>, Drill extends string> {
  readonly drill: Drill
  readonly game: T['id']
  readonly rules: T['rules']
  readonly steps: readonly Step<T['fact']>[]
  readonly chips: readonly Chip[]
}

/** The hard cases that a drill deals, each as often as it is listed. */
export interface HardCases<Kind extends string> {
  readonly kinds: readonly Kind[]
  /** The share of its questions that are hard, where that is the same at every level. */
  readonly share?: number
}

/** One call that the trainee makes. */
export interface AskFor<Name extends string> {
  readonly name: Name
  readonly seat?: Seat
  /** One option, several options, an amount, or a pile of chips. */
  readonly input: 'choice' | 'pick' | 'amount' | 'chips'
  /** For a pile of chips, what may be done instead. */
  readonly options?: readonly string[]
  /** It is asked only after this answer to that call. */
  readonly after?: readonly [key: string, option: string]
}

export interface MistakeOf<Kind extends string> {
  readonly kind: Kind
  readonly seat?: Seat
  readonly part?: 'bonus' | 'main'
  /** Above zero for an overpayment. */
  readonly difference?: Money
}

/** A stop on a trainee's way round a real table: one seat, called and marked in one go. */
export interface CallStop {
  readonly seat: Seat
  readonly parts: readonly ('bonus' | 'main')[]
  /** The round's length when it was called. It is marked on the hand as it was then. */
  readonly entries: number
}
