import { z } from 'zod'
import type { Irregularity } from '../holdem-bonus/facts.ts'
import type { Chip } from '../money/chips.ts'
import type { Money } from '../money/money.ts'
import type { Step } from '../round/entries.ts'
import type { GameId } from '../round/game.ts'
import type { Seat } from '../table/seat.ts'
import { HARD_KINDS } from './hard-deals.ts'

export const DRILLS = ['name-hand', 'who-wins', 'bonus', 'settle', 'cut', 'ruling', 'pot'] as const
export type Drill = (typeof DRILLS)[number]

export const LEVELS = [1, 2, 3] as const
export type Level = (typeof LEVELS)[number]

export const topicSchema = z.strictObject({ drill: z.enum(DRILLS), hard: z.enum(HARD_KINDS) })
export type Topic = z.infer<typeof topicSchema>

/** With the table's settings, all that it takes to make a question again. */
export const recipeSchema = topicSchema.extend({
  level: z.literal(LEVELS),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1),
})
export type Recipe = z.infer<typeof recipeSchema>

/** A situation at a table. It holds no answer: the engine works that out. */
export interface Question {
  /** `table` is a real round, answered before it was paid. */
  readonly drill: Drill | 'table'
  readonly game: GameId
  readonly rules: unknown
  readonly steps: readonly Step[]
  readonly chips: readonly Chip[]
  /** The payout to cut. */
  readonly amount?: Money
  readonly report?: Irregularity
}

export type AskName =
  | 'dealer-hand'
  | 'hand'
  | 'five'
  | 'outcome'
  | 'ante'
  | 'bonus'
  | 'main'
  | 'chips'
  | 'verdict'
  | 'voids'
  | 'winners'
  | 'share'

/** One call that the trainee makes. */
export interface Ask {
  readonly name: AskName
  readonly seat?: Seat
  /** One option, several options, an amount, or a pile of chips. */
  readonly input: 'choice' | 'pick' | 'amount' | 'chips'
  readonly options?: readonly string[]
}

/** By `keyOf` each ask: the options chosen, or amounts in hundredths. */
const answersSchema = z.record(z.string().max(20), z.array(z.string().max(20)).max(200))
export type Answers = z.infer<typeof answersSchema>

/** Answers, with the time that they took. */
export const callsSchema = z.strictObject({ answers: answersSchema, ms: z.number().min(0) })
export type Calls = z.infer<typeof callsSchema>

export function keyOf({ name, seat }: Pick<Ask, 'name' | 'seat'>): string {
  return seat ? `${name} ${seat}` : name
}

/** A real round as a question. Only Hold'em Bonus is paid first. */
export function roundQuestion(
  { game, rules, steps }: Pick<Question, 'game' | 'rules' | 'steps'>,
  chips: readonly Chip[],
): Question | null {
  return game === 'holdem-bonus' ? { drill: 'table', game, rules, steps, chips } : null
}
