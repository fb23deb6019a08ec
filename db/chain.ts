import { hash } from 'node:crypto'
import type { Ledger } from './ledger.ts'
import { canonical, ENCODING, insertRecord, type PlainKind, type RecordKind, type Value } from './records.ts'

export interface Link {
  readonly sequence: number
  readonly hash: string
}

export const NO_LINK: Link = { sequence: 0, hash: '' }

export function hashRecord(previous: string, kind: RecordKind, id: number, values: unknown): string {
  return hash('sha256', JSON.stringify([ENCODING, previous, kind, id, values]))
}

export function chainHead(ledger: Ledger): Link {
  return (
    ledger.get<Link>('SELECT sequence, lower(hex(hash)) AS hash FROM chain ORDER BY sequence DESC LIMIT 1') ??
    NO_LINK
  )
}

export function hasLink(ledger: Ledger, { sequence, hash: digits }: Link): boolean {
  return (
    ledger.column('SELECT 1 FROM chain WHERE sequence = ? AND hash = unhex(?)', sequence, digits).length > 0
  )
}

/** Whether this link is still there, with nothing after it but other tables' rounds and trainees' own drills. */
export function isQuietSince(ledger: Ledger, link: Link): boolean {
  const news = `SELECT 1 FROM chain WHERE sequence > ? AND CASE kind
    WHEN 'settlements' THEN (SELECT table_id FROM settlements JOIN rounds ON rounds.id = round_id WHERE settlements.id = record_id) = ?
    WHEN 'answers' THEN (SELECT ifnull(round_id, test_id) NOTNULL FROM answers WHERE id = record_id)
    ELSE 1 END LIMIT 1`
  return hasLink(ledger, link) && ledger.get(news, link.sequence, ledger.table) === undefined
}

export function seal(ledger: Ledger, kind: RecordKind, id: number, values: unknown): void {
  const next = hashRecord(chainHead(ledger).hash, kind, id, values)
  ledger.run('INSERT INTO chain (kind, record_id, hash) VALUES (?, ?, unhex(?))', kind, id, next)
}

/** Writes a final record and its link in the chain. `values` follow the record's fields. */
export function addRecord(
  ledger: Ledger,
  kind: PlainKind,
  values: readonly Value[],
  id: number | null = null,
): number {
  // Half a surrogate pair would come back from SQLite as something else, and fail the audit.
  const storable = values.map((value) => (typeof value === 'string' ? Buffer.from(value).toString() : value))
  const newId = insertRecord(ledger, kind, storable, id)
  seal(ledger, kind, newId, canonical(kind, storable))
  return newId
}

/** A link as a report prints it: its place, and enough of its hash that it cannot be forged but can be typed. */
export function makeLink({ sequence, hash: digits }: Link): string {
  return `${sequence}:${(digits.slice(0, 32).match(/.{4}/g) ?? []).join('-')}`
}
