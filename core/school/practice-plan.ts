import { z } from 'zod'
import { LEVELS } from '../drills/question.ts'
import { GAME_IDS } from '../games/games.ts'

/** One round in this many has a fault. */
export const FAULT_RATES = [0, 10, 4] as const

/** How a practice table is set, whoever sits at it and for however long. */
export const practiceTableSchema = z.strictObject({
  game: z.enum(GAME_IDS),
  realCards: z.boolean(),
  seats: z.int().min(1).max(7),
  faults: z.literal(FAULT_RATES),
})
export type PracticeTable = z.infer<typeof practiceTableSchema>

export const practicePlanSchema = practiceTableSchema.extend({
  level: z.literal(LEVELS),
  /** A sitting of minutes ends with the round in which they run out. */
  length: z.int().min(1).max(200),
  unit: z.enum(['rounds', 'minutes']),
  seed: z.int().min(0).max(999_999),
})
export type PracticePlan = z.infer<typeof practicePlanSchema>

export function isOver({ length, unit }: PracticePlan, rounds: number, ms: number): boolean {
  return unit === 'rounds' ? rounds >= length : ms >= length * 60_000
}
