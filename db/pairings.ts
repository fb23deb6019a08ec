import type { Post } from '#core/school/roles.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** A paired device. */
export interface Device extends Post {
  readonly id: string
  /** What kind of thing it said it was. */
  readonly label: string
  readonly pairedAt: number
  /** As of its last command. */
  readonly seenAt: number
}

const PAIRINGS =
  'SELECT id, role, table_id AS "table", name, label, paired_at AS pairedAt, seen_at AS seenAt FROM pairings'

export function addPairing(ledger: Ledger, device: Device, secretHash: string): void {
  ledger.run(
    "INSERT INTO devices VALUES (?, NULL, 0, ?, 0, '{}')",
    device.id,
    Number(device.role === 'table'),
  )
  ledger.run(
    `INSERT INTO pairings (id, secret_hash, role, table_id, name, label, paired_at, seen_at)
     VALUES (:id, :secretHash, :role, :table, :name, :label, :pairedAt, :seenAt)`,
    { ...device, secretHash },
  )
  revise(ledger, 'school')
}

export function removePairing(ledger: Ledger, id: string): void {
  ledger.run('DELETE FROM pairings WHERE id = ?', id)
  ledger.run('DELETE FROM devices WHERE id = ?', id)
  revise(ledger, 'school')
}

export function listPairings(ledger: Ledger): Device[] {
  return ledger.all(`${PAIRINGS} ORDER BY table_id NULLS LAST, role, name, paired_at`)
}

export function hasPairings(ledger: Ledger): boolean {
  return ledger.get('SELECT 1 FROM pairings LIMIT 1') !== undefined
}

export function isPaired(ledger: Ledger, id: string): boolean {
  return ledger.get('SELECT 1 FROM pairings WHERE id = ?', id) !== undefined
}

export function deviceWithSecret(ledger: Ledger, secretHash: string): Device | undefined {
  return ledger.get(`${PAIRINGS} WHERE secret_hash = ?`, secretHash)
}

export function noteSeen(ledger: Ledger, id: string, at: number): void {
  ledger.run('UPDATE pairings SET seen_at = :at WHERE id = :id AND abs(seen_at - :at) > 60000', { id, at })
}
