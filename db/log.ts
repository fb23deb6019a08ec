import Database from 'better-sqlite3'
import { attempt } from '#core/base/refusal.ts'
import { damageIn } from './audit-queries.ts'
import { explaining } from './failures.ts'
import { Ledger } from './ledger.ts'

/** Moves the latest entries from SQLite's write-ahead log into the file itself, wherever that now is. */
export function emptyLog(ledger: Ledger): void {
  explaining(ledger.path, () => ledger.database.pragma('wal_checkpoint(TRUNCATE)'))
}

/** Makes a ledger that nobody has open into one file. One that cannot be read right through is left as it is. */
export function foldLog(file: string): void {
  attempt(() => {
    if (Ledger.reading(file, (ledger) => damageIn(ledger, 'quick_check'))) return
    explaining(file, () => {
      const database = new Database(file, { timeout: 0 })
      try {
        database.pragma('journal_mode = DELETE')
      } finally {
        database.close()
      }
    })
  })
}

/** The number of a page that every command changes, so that no two states of any ledger are likely to share it. */
export function busiestPage(ledger: Ledger): number {
  return ledger.column<number>("SELECT rootpage FROM sqlite_schema WHERE name = 'revisions'")[0] ?? 1
}

/** Whether the file itself has all that the log has, as after any program's checkpoint. */
export function isLogSpent(ledger: Ledger): boolean {
  const [state] = ledger.database.pragma('wal_checkpoint(NOOP)') as { log: number; checkpointed: number }[]
  return state?.log === state?.checkpointed
}
