import { z } from 'zod'
import { type Fact, GAME_IDS } from '../round/game.ts'
import { callsSchema } from '../training/question.ts'
import type { BySeat } from './seat.ts'
import { nameSchema } from './name.ts'

export const LANGUAGES = ['en', 'ja'] as const
export type Language = (typeof LANGUAGES)[number]

export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith('ja') ? 'ja' : 'en'
}

export const preferencesSchema = z.strictObject({
  /** Null follows the system. */
  language: z.enum(LANGUAGES).nullable(),
  fourColours: z.boolean(),
})

export const rosterSchema = z.array(nameSchema).max(99)

const facts = z.array(z.custom<Fact>())

/** How the table stands now. None of it is money, so it changes in place. */
export const setupSchema = z.object({
  game: z.enum(GAME_IDS).default('holdem-bonus'),
  dealer: nameSchema.nullable().default(null),
  /** The trainees who take turns to deal. */
  roster: rosterSchema.default([]),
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
