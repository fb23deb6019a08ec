import type { Database } from 'better-sqlite3'

/** Takes a ledger to the next version. It uses nothing else of the product's, so that no later change can alter it. */
export interface Migration {
  /** Runs in one transaction. */
  readonly up: (database: Database) => void
  /** It drops and remakes a table that others refer to. Foreign keys are then off, and checked at its end. */
  readonly rebuilds?: true
  /** For each new table that takes rows from older ones, the query that gives them without migrating. */
  readonly standIns?: Readonly<Record<string, string>>
}
