import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { type FactOf, type GameId, gameOf } from '#core/games/games.ts'
import type { Step } from '#core/round/entries.ts'

/** Which facts are well formed depends on the round's game, so `readStep` finishes the check. */
export const stepSchema = z.union([
  z.literal('undo'),
  z
    .array(z.looseObject({ type: z.string() }))
    .min(1)
    .max(100),
])

export function readStep<G extends GameId>(game: G, step: Step): Step<FactOf<G>> {
  if (step === 'undo') return step
  return step.map(
    (fact) => gameOf(game).factSchema.safeParse(fact).data ?? refuse('bad-request', { detail: fact.type }),
  )
}
