import { z } from 'zod'
import { preferencesSchema } from '../device/preferences.ts'
import { callsSchema } from '../drills/answers.ts'
import { type FactOf, GAME_IDS } from '../games/games.ts'
import { nameSchema } from '../round/name.ts'
import type { BySeat } from '../round/seat.ts'
import { classListSchema } from '../school/people.ts'

const facts = z.array(z.custom<FactOf>())

/** How the table stands now. None of it is money, so it changes in place. */
export const setupSchema = z.object({
  game: z.enum(GAME_IDS).default('holdem-bonus'),
  dealer: nameSchema.nullable().default(null),
  /** The trainees who take turns to deal. */
  roster: classListSchema.default([]),
  /** The trainee works out each payout before the console shows it. */
  payFirst: z.boolean().default(false),
  /** A trainee's calls so far, on the round as it stood after that many entries. */
  calls: callsSchema.extend({ round: z.int(), entries: z.int() }).nullable().default(null),
  players: z
    .record(z.string(), nameSchema)
    .default({})
    .transform((names): BySeat<string> => names),
  /** For each game's next opening: seating that was keyed but not yet dealt, and corrections still to reach the stacks. */
  carried: z
    .partialRecord(z.enum(GAME_IDS), z.object({ parked: facts.nullable(), amends: facts }))
    .default({}),
  language: preferencesSchema.shape.language.default(null),
  fourColours: preferencesSchema.shape.fourColours.default(false),
})
export type Setup = z.infer<typeof setupSchema>
