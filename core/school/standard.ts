import { z } from 'zod'
import type { Skill } from '../drills/skills.ts'
import type { GameId } from '../games/games.ts'

const pace = z.int().min(1).max(500)
const seconds = (atFirst: number): z.ZodDefault<z.ZodInt> => z.int().min(1).max(600).default(atFirst)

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
  /** The mean time for one mark. */
  seconds: z
    .strictObject({
      ...{ procedure: seconds(3), hands: seconds(8), payouts: seconds(15), bonus: seconds(8) },
      ...{ chips: seconds(10), rulings: seconds(20), pots: seconds(20) },
    } satisfies Record<Skill, z.ZodType>)
    .prefault({}),
})
export type Standard = z.infer<typeof standardSchema>
