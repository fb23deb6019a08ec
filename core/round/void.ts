import { z } from 'zod'

export const reasonSchema = z.string().trim().min(1).max(500)

/** Every game can void a round. */
export const voidRoundSchema = z.strictObject({ type: z.literal('void-round'), reason: reasonSchema })
export type VoidRound = z.infer<typeof voidRoundSchema>

/** Where nobody was asked for a reason, as in a round file. */
export const UNEXPLAINED_VOID: VoidRound = { type: 'void-round', reason: '-' }

/** The facts, of any game, that the activity log keeps. */
export function isRuling(fact: { readonly type: string }): boolean {
  return ['irregularity', 'void-round', 'void-seat'].includes(fact.type)
}
