import { z } from 'zod'
import { rulesByGameSchema } from '../games/games.ts'
import type { Chip } from '../money/chips.ts'
import { parseAmount, stakeSchema, units } from '../money/money.ts'
import { type Limit, settlingSchema, type Stakes, stakesSchema } from '../round/stakes.ts'

export const settingsSchema = z.strictObject({
  tableName: z.string().trim().max(40),
  ...stakesSchema.shape,
  settling: settlingSchema,
  /** A seat's payout above this needs a supervisor. */
  approvalAbove: stakeSchema.nullable(),
  /** A supervisor signs a stake that is changed once cards are known, and any void at the table. */
  signLateStakesAndVoids: z.boolean().default(false),
  /** For how many days the camera's crop of each card is kept. */
  cropDays: z.int().min(0).max(365).default(14),
  rules: rulesByGameSchema,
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
} as const satisfies Record<string, Stakes>
export type StakesPreset = keyof typeof STAKES_PRESETS
export const STAKES_PRESET_NAMES = Object.keys(STAKES_PRESETS) as StakesPreset[]

export const DEFAULT_SETTINGS: Settings = {
  tableName: '',
  ...STAKES_PRESETS.plain,
  settling: { order: 'bonuses-first', from: 1 },
  approvalAbove: null,
  signLateStakesAndVoids: false,
  cropDays: 14,
  rules: rulesByGameSchema.parse({}),
}
