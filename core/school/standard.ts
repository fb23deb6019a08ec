import { z } from 'zod'
import type { GameId } from '../games/games.ts'

const pace = z.int().min(1).max(500)

/** What the school expects of a trainee who is ready. */
export const standardSchema = z.strictObject({
  /** In per cent, in each skill. */
  accuracy: z.int().min(1).max(100).default(90),
  roundsAnHour: z
    .strictObject({ 'holdem-bonus': pace.default(30), 'indian-poker': pace.default(60) } satisfies Record<
      GameId,
      z.ZodType
    >)
    .prefault({}),
})
export type Standard = z.infer<typeof standardSchema>
