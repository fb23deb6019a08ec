import type { Ledger } from './ledger.ts'

/** Whoever has state that changes in place. */
export type Owner = 'school' | 'table' | 'sitting' | 'device'

/** Counts every command. A caller quotes it to say how much it has seen. */
export function latestRevision(ledger: Ledger): number {
  return ledger.column<number>("SELECT revision FROM revisions WHERE owner = 'ledger'")[0] ?? 0
}

export function beginRevision(ledger: Ledger): void {
  ledger.run("UPDATE revisions SET revision = revision + 1 WHERE owner = 'ledger'")
}

/** An owner's revision is the ledger's at its last change, so one owner's change leaves another's callers fresh. */
export function revise(ledger: Ledger, owner: Owner): void {
  ledger.run("REPLACE INTO revisions SELECT ?, revision FROM revisions WHERE owner = 'ledger'", owner)
}

export function hasSeen(ledger: Ledger, owner: Owner, revision: number): boolean {
  const [changed = 0] = ledger.column<number>('SELECT revision FROM revisions WHERE owner = ?', owner)
  return revision >= changed && revision <= latestRevision(ledger)
}
