import { z } from 'zod'

export const LANGUAGES = ['en', 'ja'] as const
export type Language = (typeof LANGUAGES)[number]

export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith('ja') ? 'ja' : 'en'
}

export const preferencesSchema = z.strictObject({
  /** Null follows the system. */
  language: z.enum(LANGUAGES).nullable(),
  fourColours: z.boolean(),
  /** A refusal, and a change to an earlier fact, are sounded. */
  sound: z.boolean(),
  /** The console shows what a dealer says aloud at each step. */
  spokenCalls: z.boolean(),
})
export type Preferences = z.infer<typeof preferencesSchema>

export type Switch = Exclude<keyof Preferences, 'language'>
