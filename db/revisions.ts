import { FIRST_TABLE } from '#core/table/tables.ts'
import type { Ledger } from './ledger.ts'

/** Whoever has state that changes in place. */
export type Owner = 'school' | 'table' | 'sitting' | 'device'

/** Each table, and each table's sitting, is an owner of its own. */
function keyOf({ table }: Ledger, owner: Owner): string {
  return table === FIRST_TABLE || owner === 'school' || owner === 'device' ? owner : `${owner} ${table}`
}

/** Counts every command. A caller quotes it to say how much it has seen. */
export function latestRevision(ledger: Ledger): number {
  return ledger.column<number>("SELECT revision FROM revisions WHERE owner = 'ledger'")[0] ?? 0
}

export function beginRevision(ledger: Ledger): void {
  ledger.run("UPDATE revisions SET revision = revision + 1 WHERE owner = 'ledger'")
}

/** An owner's revision is the ledger's at its last change, so one owner's change leaves another's callers fresh. */
export function revise(ledger: Ledger, owner: Owner): void {
  ledger.run(
    "REPLACE INTO revisions SELECT ?, revision FROM revisions WHERE owner = 'ledger'",
    keyOf(ledger, owner),
  )
}

export function hasSeen(ledger: Ledger, owner: Owner, revision: number): boolean {
  const [changed = 0] = ledger.column<number>(
    'SELECT revision FROM revisions WHERE owner = ?',
    keyOf(ledger, owner),
  )
  return revision >= changed && revision <= latestRevision(ledger)
}

/** The tables whose screens the commands after that revision have changed. A change to the school is one to them all. */
export function tablesRevisedSince(ledger: Ledger, revision: number): number[] {
  return ledger.column(
    `WITH revised AS MATERIALIZED (SELECT owner FROM revisions WHERE revision > ? AND owner <> 'ledger')
     SELECT DISTINCT id FROM revised CROSS JOIN tables WHERE owner IN ('school', iif(id = ${FIRST_TABLE}, 'table', 'table ' || id))`,
    revision,
  )
}
