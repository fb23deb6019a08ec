import type { Database } from 'better-sqlite3'
import { APPLICATION_ID, FIRST_SCHEMA } from './schema.ts'

/** The SQL that takes a ledger from version N to N + 1. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [FIRST_SCHEMA]

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function migrate(database: Database, migrations = MIGRATIONS): void {
  const from = versionOf(database)
  if (from > 0 && from < migrations.length) {
    // A consistent copy through SQLite itself. The backup API is asynchronous, and opening is not.
    database.prepare('VACUUM INTO ?').run(`${database.name}.before-v${migrations.length}-${Date.now()}`)
  }
  for (const [offset, sql] of migrations.slice(from).entries()) {
    database.transaction(() => {
      database.exec(sql)
      database.pragma(`application_id = ${APPLICATION_ID}`)
      database.pragma(`user_version = ${from + offset + 1}`)
    })()
  }
}
