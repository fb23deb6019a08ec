import { z } from 'zod'
import { refuse } from '#core/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import type { Game } from '#core/round/game.ts'

/** Which facts are well formed depends on the round's game, so `readStep` finishes the check. */
export const stepSchema = z.union([
  z.literal('undo'),
  z
    .array(z.looseObject({ type: z.string() }))
    .min(1)
    .max(100),
])

export function readStep(game: Game, step: Step): Step {
  if (step === 'undo') return step
  return step.map(
    (fact) => game.factSchema.safeParse(fact).data ?? refuse('bad-request', { detail: fact.type }),
  )
}
