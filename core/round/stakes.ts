import { z } from 'zod'
import { chipSchema } from '../money/chips.ts'
import { CURRENCIES } from '../money/format.ts'
import { stakeSchema } from '../money/money.ts'

const limitSchema = z
  .strictObject({ min: stakeSchema, max: stakeSchema })
  .refine((limit) => limit.min <= limit.max)
export type Limit = z.infer<typeof limitSchema>

/** What a table plays for: its unit, chips and limits. */
export const stakesSchema = z.strictObject({
  currency: z.enum(CURRENCIES),
  chips: z
    .array(chipSchema)
    .min(1)
    .max(10)
    .refine((chips) => new Set(chips.map((chip) => chip.value)).size === chips.length),
  limits: z.strictObject({ ante: limitSchema, bonus: limitSchema }),
})
export type Stakes = z.infer<typeof stakesSchema>

/** The order in which the dealer goes round the table to pay. */
export const settlingSchema = z.strictObject({
  order: z.enum(['bonuses-first', 'seat-by-seat']),
  from: z.literal([1, 7]),
})
export type Settling = z.infer<typeof settlingSchema>
