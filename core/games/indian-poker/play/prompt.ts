import type { Seat } from '#core/round/seat.ts'
import { bettingOf } from './betting.ts'
import type { Felt } from './felt.ts'

export const PHASES = ['seats', 'action', 'card', 'result'] as const

export type Prompt =
  { readonly kind: 'seats' | 'result' } | { readonly kind: 'action' | 'card'; readonly seat: Seat }

/** The first needed fact that is missing. A last remaining seat wins with no card. */
export function promptOf(felt: Felt): Prompt {
  if (!felt.dealt) return { kind: 'seats' }
  if (felt.voided) return { kind: 'result' }
  const { waiting, alive } = bettingOf(felt)
  if (waiting[0]) return { kind: 'action', seat: waiting[0] }
  const seat = alive.length > 1 ? alive.find((each) => !felt.seats[each]?.card) : undefined
  return seat ? { kind: 'card', seat } : { kind: 'result' }
}
