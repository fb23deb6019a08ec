import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

/** A name's latest record counts, and one with no PIN removes the supervisor. */
export function setPinHash(ledger: Ledger, at: number, name: string, pinHash: string | null): void {
  addRecord(ledger, 'supervisors', [at, name, pinHash])
  clearWrongPins(ledger, name)
}

export function pinHashOf(ledger: Ledger, name: string): string | null {
  return (
    ledger.column<string | null>(
      'SELECT pin_hash FROM supervisors WHERE name = ? ORDER BY id DESC LIMIT 1',
      name,
    )[0] ?? null
  )
}

export function supervisorNames(ledger: Ledger): string[] {
  return ledger.column(
    'SELECT name FROM supervisors WHERE id IN (SELECT max(id) FROM supervisors GROUP BY name) AND pin_hash NOTNULL ORDER BY name',
  )
}

export function wrongPins(ledger: Ledger, name: string): { count: number; at: number } {
  return ledger.get('SELECT count, at FROM wrong_pins WHERE name = ?', name) ?? { count: 0, at: 0 }
}

export function countWrongPin(ledger: Ledger, at: number, name: string): void {
  ledger.run(
    'INSERT INTO wrong_pins VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1, at = excluded.at',
    name,
    at,
  )
}

export function clearWrongPins(ledger: Ledger, name: string): void {
  ledger.run('DELETE FROM wrong_pins WHERE name = ?', name)
}
