import type { Seat } from '../table/seat.ts'
import { bettingOf } from './betting.ts'
import type { Sheet } from './sheet.ts'

export const PHASES = ['seats', 'action', 'card', 'result'] as const

export type Prompt =
  { readonly kind: 'seats' | 'result' } | { readonly kind: 'action' | 'card'; readonly seat: Seat }

/** The first needed fact that is missing. A last remaining seat wins with no card. */
export function promptOf(sheet: Sheet): Prompt {
  if (!sheet.dealt) return { kind: 'seats' }
  if (sheet.voided) return { kind: 'result' }
  const { waiting, alive } = bettingOf(sheet)
  if (waiting[0]) return { kind: 'action', seat: waiting[0] }
  const seat = alive.length > 1 ? alive.find((each) => !sheet.seats[each]?.card) : undefined
  return seat ? { kind: 'card', seat } : { kind: 'result' }
}
