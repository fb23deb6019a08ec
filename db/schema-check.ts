import Database from 'better-sqlite3'
import type { Ledger } from './ledger.ts'
import { migrate, MIGRATIONS, versionOf } from './migrations/migrate.ts'
import { RECORD_KINDS } from './records.ts'

const PARTS = 'SELECT name, type, tbl_name AS owner, sql FROM main.sqlite_schema WHERE sql NOTNULL'

interface Part {
  readonly name: string
  readonly type: string
  readonly owner: string
  readonly sql: string
}

/**
 * The first table, view, index or trigger that is not as the ledger's version made it. A supervisor may add
 * views, indexes and tables of their own, but a trigger on one of ours could change what is written.
 */
export function firstSchemaChange(ledger: Ledger): string | undefined {
  const fresh = new Database(':memory:')
  migrate(fresh, MIGRATIONS.slice(0, versionOf(ledger.database)))
  const due = new Map(
    fresh
      .prepare<[], Part>(PARTS)
      .all()
      .map((part) => [part.name, part]),
  )
  fresh.close()
  const found = ledger.all<Part>(PARTS)
  const changed =
    [...due.values()].find(
      ({ name, sql }) => !found.some((part) => part.name === name && part.sql === sql),
    ) ??
    found.find(
      ({ name, type, owner }) => type === 'trigger' && !due.has(name) && due.has(owner.toLowerCase()),
    )
  return changed && `${changed.type} ${changed.name}`
}

/** Everything is numbered from 1, and read from there, so a row below that would never be looked at. */
export function firstBelowOne(ledger: Ledger): { record: string; id: number } | undefined {
  const numbered = [...RECORD_KINDS, 'rounds', 'tables'].map((table) => [table, 'id'])
  return ledger.get(
    [['chain', 'sequence'], ...numbered]
      .map(([table, key]) => `SELECT '${table}' AS record, ${key} AS id FROM ${table} WHERE ${key} < 1`)
      .join(' UNION ALL '),
  )
}
