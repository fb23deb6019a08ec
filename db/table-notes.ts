import { known } from '#core/base/invariant.ts'
import type { StartedMispay } from '#core/books/mispays.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** Where the dealer had got to in paying that round, in the console's own terms. */
export interface Bookmark {
  readonly round: number
  readonly place: unknown
}

/** The seats whose players have left since that round, so that its bets are not repeated for them. */
export interface Leavers {
  readonly round: number
  readonly seats: readonly Seat[]
}

/** What the table keeps in mind for one round, and then forgets. */
export interface TableNotes {
  readonly bookmark: Bookmark | null
  readonly startedMispays: readonly StartedMispay[]
  readonly leavers: Leavers | null
}

export function readTableNotes(ledger: Ledger): TableNotes {
  const [notes] = ledger.column<string>(
    `SELECT json_object('bookmark', json(bookmark), 'startedMispays', json(started_mispays), 'leavers', json(leavers))
     FROM tables WHERE id = ?`,
    ledger.table,
  )
  return JSON.parse(known(notes)) as TableNotes
}

/** It revises no owner: a key that is on its way must not become stale by it. */
export function keepBookmark(ledger: Ledger, bookmark: Bookmark): void {
  ledger.run('UPDATE tables SET bookmark = ? WHERE id = ?', JSON.stringify(bookmark), ledger.table)
}

export function keepStartedMispays(ledger: Ledger, mispays: readonly StartedMispay[]): void {
  ledger.run('UPDATE tables SET started_mispays = ? WHERE id = ?', JSON.stringify(mispays), ledger.table)
  revise(ledger, 'table')
}

export function keepLeavers(ledger: Ledger, leavers: Leavers): void {
  ledger.run('UPDATE tables SET leavers = ? WHERE id = ?', JSON.stringify(leavers), ledger.table)
  revise(ledger, 'table')
}
