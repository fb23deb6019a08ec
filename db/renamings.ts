import type { Spelling } from '#core/school/names.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { spellingId } from './people.ts'

/** A name's latest renaming counts. One that gives it back to itself undoes the rest. */
export function addRenaming(ledger: Ledger, at: number, [written, goesBy]: Spelling, by: string): void {
  addRecord(ledger, 'renamings', [at, spellingId(ledger, written), spellingId(ledger, goesBy), by])
}

/** Oldest first. */
export function allRenamings(ledger: Ledger): Spelling[] {
  return ledger.tuples<[string, string]>(
    `SELECT (SELECT name FROM people WHERE id = person_id), (SELECT name FROM people WHERE id = goes_by_id)
     FROM renamings ORDER BY id`,
  )
}

/** The names whose person goes by another. */
export function formerNames(ledger: Ledger): Spelling[] {
  return [...new Map(allRenamings(ledger))].filter(([written, goesBy]) => written !== goesBy)
}
