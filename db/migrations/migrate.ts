import type { Database } from 'better-sqlite3'
import { refuse } from '#core/base/refusal.ts'
import { firstSchema } from './001-first-schema.ts'
import { stateWithItsOwner } from './002-state-with-its-owner.ts'
import type { Migration } from './migration.ts'

/** "TBSD": marks a SQLite file as a Tableside ledger. */
export const APPLICATION_ID = 0x54425344

/** A ledger's version is the number of these that it has had. */
export const MIGRATIONS: readonly Migration[] = [firstSchema, stateWithItsOwner]

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function migrate(database: Database, migrations = MIGRATIONS): void {
  const from = versionOf(database)
  if (from > 0 && from < migrations.length) {
    // A consistent copy through SQLite itself. The backup API is asynchronous, and opening is not.
    database.prepare('VACUUM INTO ?').run(`${database.name}.before-v${migrations.length}-${Date.now()}`)
  }
  for (const [offset, migration] of migrations.slice(from).entries())
    apply(database, migration, from + offset + 1)
}

function apply(database: Database, { up, rebuilds }: Migration, version: number): void {
  // The first cannot change inside a transaction. The second lets a table be renamed while views name a dropped one.
  if (rebuilds) database.exec('PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON')
  try {
    database.transaction(() => {
      up(database)
      if (rebuilds && database.prepare('PRAGMA foreign_key_check').get())
        refuse('ledger.damaged', { path: database.name })
      database.pragma(`application_id = ${APPLICATION_ID}`)
      database.pragma(`user_version = ${version}`)
    })()
  } finally {
    if (rebuilds) database.exec('PRAGMA foreign_keys = ON; PRAGMA legacy_alter_table = OFF')
  }
}
