import { z } from 'zod'
import { readShape } from '#core/base/shape.ts'

export const QUALIFIERS = ['flush', 'straight'] as const
export const BONUS_ON_FOLD = ['live', 'lost'] as const
export const MAX_ODDS = 10_000

const odds = z.int().min(1).max(MAX_ODDS)

const bonusPaysSchema = z.strictObject({
  acesVersusAces: odds.nullable().default(1000),
  aces: odds.default(30),
  aceKingSuited: odds.default(25),
  aceQueenJackSuited: odds.default(20),
  aceKingOffsuit: odds.default(15),
  highPair: odds.default(10),
  aceQueenJackOffsuit: odds.default(5),
  lowPair: odds.default(3),
})

export const rulesSchema = z.strictObject({
  anteQualifier: z.enum(QUALIFIERS).default('flush'),
  bonusOnFold: z.enum(BONUS_ON_FOLD).default('live'),
  bonusPays: bonusPaysSchema.prefault({}),
})

export type Rules = z.infer<typeof rulesSchema>
export type BonusLine = keyof Rules['bonusPays']

export const BONUS_LINES = bonusPaysSchema.keyof().options
export const DEFAULT_RULES: Rules = rulesSchema.parse({})

export function parseRules(input: unknown): Rules {
  return readShape(rulesSchema, input, 'bad-rules')
}

/** Jurisdictions that differ in the qualifier and in what a fold does to the Bonus. */
export const RULES_PRESETS = {
  'atlantic-city': DEFAULT_RULES,
  'las-vegas': { ...DEFAULT_RULES, anteQualifier: 'straight' },
  'fold-loses-bonus': { ...DEFAULT_RULES, bonusOnFold: 'lost' },
} as const satisfies Record<string, Rules>
