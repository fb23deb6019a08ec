import type { Values } from '#core/base/refusal.ts'
import type { Activity, ActivityKind } from '#core/books/activity.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export function addActivity(
  ledger: Ledger,
  at: number,
  kind: ActivityKind,
  by: string | null,
  details: Values,
): void {
  addRecord(ledger, 'activity', [at, kind, by, JSON.stringify(details)])
}

export function activityBefore(ledger: Ledger, before: number, limit: number): Activity[] {
  return ledger
    .all<Omit<Activity, 'details'> & { details: string }>(
      'SELECT id, at, kind, signed_by AS by, details FROM activity WHERE id < ? ORDER BY id DESC LIMIT ?',
      before,
      limit,
    )
    .map((row) => ({ ...row, details: JSON.parse(row.details) as Values }))
}
