import { z } from 'zod'
import { DEFAULT_RULES as HOLDEM_RULES, rulesSchema as holdemRules } from '../holdem-bonus/rules.ts'
import { type Chip, chipSchema } from '../money/chips.ts'
import { CURRENCIES } from '../money/format.ts'
import { parseAmount, stakeSchema, units } from '../money/money.ts'
import { DEFAULT_RULES as INDIAN_RULES, rulesSchema as indianRules } from '../indian-poker/rules.ts'

const limitSchema = z
  .strictObject({ min: stakeSchema, max: stakeSchema })
  .refine((limit) => limit.min <= limit.max)
export type Limit = z.infer<typeof limitSchema>

export const settingsSchema = z.strictObject({
  tableName: z.string().trim().max(40),
  currency: z.enum(CURRENCIES),
  chips: z
    .array(chipSchema)
    .min(1)
    .max(10)
    .refine((chips) => new Set(chips.map((chip) => chip.value)).size === chips.length),
  limits: z.strictObject({ ante: limitSchema, bonus: limitSchema }),
  settling: z.strictObject({ order: z.enum(['bonuses-first', 'seat-by-seat']), from: z.literal([1, 7]) }),
  /** A seat's payout above this needs a supervisor. */
  approvalAbove: stakeSchema.nullable(),
  rules: z.strictObject({ 'holdem-bonus': holdemRules, 'indian-poker': indianRules }),
})
export type Settings = z.infer<typeof settingsSchema>

function chipSet(colours: Partial<Record<Chip['colour'], number>>): Chip[] {
  return Object.entries(colours).map(([colour, value]) => ({
    value: parseAmount(value),
    colour: colour as Chip['colour'],
  }))
}

function limit(min: number, max: number): Limit {
  return { min: units(min), max: units(max) }
}

export const STAKES_PRESETS = {
  yen: {
    currency: 'JPY',
    chips: chipSet({
      white: 100,
      red: 500,
      blue: 1000,
      green: 5000,
      black: 10_000,
      purple: 100_000,
      orange: 1_000_000,
    }),
    limits: { ante: limit(1000, 50_000), bonus: limit(100, 10_000) },
  },
  dollar: {
    currency: 'USD',
    chips: chipSet({
      white: 1,
      pink: 2.5,
      red: 5,
      green: 25,
      black: 100,
      purple: 500,
      orange: 1000,
      grey: 5000,
    }),
    limits: { ante: limit(5, 500), bonus: limit(1, 100) },
  },
  plain: {
    currency: 'chips',
    chips: chipSet({ white: 1, red: 5, green: 25, black: 100, purple: 500, orange: 1000 }),
    limits: { ante: limit(1, 1000), bonus: limit(1, 100) },
  },
} as const satisfies Record<string, Pick<Settings, 'currency' | 'chips' | 'limits'>>
export type StakesPreset = keyof typeof STAKES_PRESETS
export const STAKES_PRESET_NAMES = Object.keys(STAKES_PRESETS) as StakesPreset[]

export const DEFAULT_SETTINGS: Settings = {
  tableName: '',
  ...STAKES_PRESETS.plain,
  settling: { order: 'bonuses-first', from: 1 },
  approvalAbove: null,
  rules: { 'holdem-bonus': HOLDEM_RULES, 'indian-poker': INDIAN_RULES },
}

/** Jurisdictions that differ in the qualifier and in what a fold does to the Bonus. */
export const RULES_PRESETS = {
  'atlantic-city': HOLDEM_RULES,
  'las-vegas': { ...HOLDEM_RULES, anteQualifier: 'straight' },
  'fold-loses-bonus': { ...HOLDEM_RULES, bonusOnFold: 'lost' },
} as const satisfies Record<string, Settings['rules']['holdem-bonus']>

export const pinSchema = z.string().regex(/^\d{4,12}$/)
