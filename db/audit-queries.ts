import type { Ledger } from './ledger.ts'
import type { RecordKind } from './records.ts'

export type StoredLink = [sequence: number, kind: RecordKind, id: number, hash: string]

export function linksAfter(ledger: Ledger, sequence: number, most = 1000): StoredLink[] {
  return ledger.tuples(
    'SELECT sequence, kind, record_id, lower(hex(hash)) FROM chain WHERE sequence > ? ORDER BY sequence LIMIT ?',
    sequence,
    most,
  )
}

/** SQLite's first complaint about the file, if it has one. The quick check skips the indexes. */
export function damageIn(ledger: Ledger, check: 'integrity_check' | 'quick_check'): string | undefined {
  const verdict = ledger.database.pragma(`${check}(1)`, { simple: true }) as string
  return verdict === 'ok'
    ? undefined
    : (verdict.split('\n').find((line) => !line.startsWith('***')) ?? verdict)
}

/** Whether a query failed because a table or a column has been removed. */
export function isMissingFromSchema(error: unknown): error is Error {
  return error instanceof Error && /^no such (table|column)/.test(error.message)
}

export function openRoundNumber(ledger: Ledger): number | undefined {
  return (
    ledger.column<number | null>('SELECT round_id FROM tables WHERE id = ?', ledger.table)[0] ?? undefined
  )
}

/** A round that is dropped leaves a gap in the numbers, if another table has begun one meanwhile. */
export function mayBeAGap(ledger: Ledger, round: number): boolean {
  const sql = `SELECT 1 WHERE (SELECT count(*) FROM tables) > 1 AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = :round)
    AND NOT EXISTS (SELECT 1 FROM settlements WHERE round_id = :round)`
  return ledger.get(sql, { round }) !== undefined
}

export function rowCount(
  ledger: Ledger,
  table: RecordKind | 'seats' | 'bets' | 'entries' | 'rounds',
): number {
  return ledger.column<number>(`SELECT count(*) FROM ${table}`)[0] ?? 0
}

export function firstUnchained(ledger: Ledger, kind: RecordKind): number | undefined {
  return ledger.column<number>(
    `SELECT id FROM ${kind} WHERE id NOT IN (SELECT record_id FROM chain WHERE kind = ?) LIMIT 1`,
    kind,
  )[0]
}

const STRAYS = {
  rounds: 'SELECT id AS round_id FROM rounds WHERE id NOT IN (SELECT round_id FROM settlements)',
  entries: `SELECT round_id FROM entries
    WHERE sequence >= ifnull((SELECT max(entry_count) FROM settlements WHERE round_id = entries.round_id), 0)`,
  seats:
    'SELECT round_id FROM seats WHERE (round_id, version) NOT IN (SELECT round_id, version FROM settlements)',
  bets: 'SELECT round_id FROM bets WHERE (round_id, version) NOT IN (SELECT round_id, version FROM settlements)',
}
export type RoundTable = keyof typeof STRAYS

/** The first round, other than those in progress, with rows that no settlement accounts for. */
export function firstStray(ledger: Ledger, table: RoundTable): number | undefined {
  const sql = `SELECT round_id FROM (${STRAYS[table]}) WHERE round_id NOT IN (SELECT round_id FROM tables WHERE round_id NOTNULL) LIMIT 1`
  return ledger.column<number>(sql)[0]
}

export function versionBefore(
  ledger: Ledger,
  round: number,
  version: number,
): { houseNet: number; entryCount: number } | undefined {
  return ledger.get(
    'SELECT house_net AS houseNet, entry_count AS entryCount FROM settlements WHERE round_id = ? AND version = ?',
    round,
    version - 1,
  )
}

/** The settled round that a record belongs to or that uses it, so that a finding can name it. */
export function roundUsing(ledger: Ledger, kind: RecordKind, id: number): number | undefined {
  const sql = {
    settlements: 'SELECT round_id FROM settlements WHERE id = :id',
    corrections: 'SELECT round_id FROM settlements WHERE id = :id',
    rule_sets: 'SELECT min(id) FROM rounds WHERE rule_set_id = :id',
    people:
      'SELECT min(round_id) FROM (SELECT round_id FROM seats WHERE player_id = :id UNION SELECT round_id FROM settlements WHERE dealer_id = :id)',
    mispays: 'SELECT round_id FROM mispays WHERE id = :id',
    notes: 'SELECT round_id FROM notes WHERE id = :id',
  }[kind as string]
  return sql === undefined ? undefined : (ledger.column<number | null>(sql, { id })[0] ?? undefined)
}

export function holdsRealRounds(ledger: Ledger): boolean {
  return ledger.column("SELECT 1 FROM rounds WHERE source <> 'demo' LIMIT 1").length > 0
}
