import type { Values } from '../base/refusal.ts'

export type ActivityKind =
  | 'setting'
  | 'correction'
  | 'reassignment'
  | 'mispay'
  | 'mispay-made-good'
  | 'note'
  | 'flagged'
  | 'unflagged'
  | 'ruling'
  | 'refund'
  | 'dealer'
  | 'shift-opened'
  | 'opening-count'
  | 'opening-differs'
  | 'closing-count'
  | 'shift-closed'
  | 'chips-moved'
  | 'chips-reversed'
  | 'renamed'
  | 'merged'
  | 'separated'
  | 'supervisor-added'
  | 'supervisor-removed'
  | 'pin-reset'
  | 'pin-wrong'
  | 'unlocked'
  | 'approved-entry'
  | 'approved-undo'
  | 'approved-payout'
  | 'approved-late-stake'
  | 'late-stake'
  | 'shift-counted'
  | 'round-dropped'
  | 'test-started'
  | 'test-ended'
  | 'test-abandoned'
  | 'test-allowed'
  | 'test-hand-changed'
  | 'excused'
  | 'table-added'
  | 'table-retired'
  | 'table-reopened'
  | 'device-paired'
  | 'device-revoked'
  | 'signature-refused'
  | 'import'
  | 'restore'
  | 'restore-flawed'
  | 'entries-lost'

export interface Activity {
  readonly id: number
  readonly at: number
  /** Where it was done. */
  readonly table: number
  readonly kind: ActivityKind
  readonly by: string | null
  readonly details: Values
}
