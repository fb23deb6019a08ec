import { z } from 'zod'
import { readShape } from '#core/base/shape.ts'

export const MAX_CHIPS = 100_000_000
export const MAX_ROUNDS = 1000
export const ON_EXPOSURE = ['void', 'out'] as const

const chips = z.int().min(1).max(MAX_CHIPS)

/** What the table agrees before play. Amounts are whole chips. */
export const rulesSchema = z.strictObject({
  ante: chips.default(1),
  bet: chips.default(1),
  suitsBreakTies: z.boolean().default(false),
  startingStack: chips.default(10),
  rounds: z.int().min(1).max(MAX_ROUNDS).default(10),
  /** What follows a misdeal to one seat, or a player seeing their own card. */
  onExposure: z.enum(ON_EXPOSURE).default('void'),
})
export type Rules = z.infer<typeof rulesSchema>

export const DEFAULT_RULES: Rules = rulesSchema.parse({})

export function parseRules(input: unknown): Rules {
  return readShape(rulesSchema, input, 'bad-rules')
}
