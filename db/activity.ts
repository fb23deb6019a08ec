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
  addRecord(ledger, 'activity', [at, kind, by, JSON.stringify(details), ledger.table])
}

export function activityBefore(ledger: Ledger, before: number, limit: number): Activity[] {
  return activityWhere(ledger, 'id < ? ORDER BY id DESC LIMIT ?', before, limit)
}

/** Newest first, at any table, from among the log's last lines. */
export function latestActivity(ledger: Ledger, kinds: readonly ActivityKind[], limit: number): Activity[] {
  const which = `id > (SELECT max(id) - 500 FROM activity) AND kind IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT ?`
  return activityWhere(ledger, which, JSON.stringify(kinds), limit)
}

/** At this table, oldest first, from just after `from` up to `to`. */
export function activityBetween(
  ledger: Ledger,
  from: number,
  to: number,
  kinds: readonly ActivityKind[],
): Activity[] {
  const which = 'table_id = ? AND at > ? AND at <= ? AND kind IN (SELECT value FROM json_each(?)) ORDER BY id'
  return activityWhere(ledger, which, ledger.table, from, to, JSON.stringify(kinds))
}

/** The same of one trainee, at any table. */
export function activityAbout(
  ledger: Ledger,
  name: string,
  from: number,
  to: number,
  kinds: readonly ActivityKind[],
): Activity[] {
  const which = `at > ? AND at <= ? AND kind IN (SELECT value FROM json_each(?)) AND details ->> 'name' IN (
    SELECT name FROM people WHERE id IN (SELECT id FROM current_people WHERE name = ?)) ORDER BY id`
  return activityWhere(ledger, which, from, to, JSON.stringify(kinds), name)
}

function activityWhere(ledger: Ledger, which: string, ...values: unknown[]): Activity[] {
  return ledger
    .all<Omit<Activity, 'details'> & { details: string }>(
      `SELECT id, at, table_id AS "table", kind, signed_by AS by, details FROM activity WHERE ${which}`,
      ...values,
    )
    .map((row) => ({ ...row, details: JSON.parse(row.details) as Values }))
}

/** Who has signed lately, the latest first. A ruling, its refunds and a late stake carry the dealer's name instead. */
export function recentSigners(ledger: Ledger): string[] {
  return ledger.column(
    `SELECT signed_by FROM (SELECT id, kind, signed_by FROM activity ORDER BY id DESC LIMIT 2000)
     WHERE signed_by NOTNULL AND kind NOT IN ('ruling', 'refund', 'late-stake')
     GROUP BY signed_by ORDER BY max(id) DESC`,
  )
}
