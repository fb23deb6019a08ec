import { addRecord } from './chain.ts'
import { HOST } from './devices.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** A name's latest record counts, and one with no PIN removes the supervisor. */
export function setPinHash(ledger: Ledger, at: number, name: string, pinHash: string | null): void {
  addRecord(ledger, 'supervisors', [at, name, pinHash])
  clearWrongPins(ledger, HOST, name)
  revise(ledger, 'school')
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

interface WrongPins {
  readonly count: number
  readonly at: number
}

// The host counts wrong PINs for each name. A paired device has one count of its own, which holds up no other.

export function wrongPins(ledger: Ledger, device: string, name: string): WrongPins {
  const found =
    device === HOST
      ? ledger.get<WrongPins>('SELECT count, at FROM wrong_pins WHERE name = ?', name)
      : ledger.get<WrongPins>(
          'SELECT wrong_pins AS count, wrong_pin_at AS at FROM pairings WHERE id = ?',
          device,
        )
  return found ?? { count: 0, at: 0 }
}

export function countWrongPin(ledger: Ledger, at: number, device: string, name: string): void {
  if (device !== HOST)
    ledger.run('UPDATE pairings SET wrong_pins = wrong_pins + 1, wrong_pin_at = ? WHERE id = ?', at, device)
  else
    ledger.run(
      'INSERT INTO wrong_pins VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1, at = excluded.at',
      name,
      at,
    )
}

export function clearWrongPins(ledger: Ledger, device: string, name: string): void {
  if (device === HOST) ledger.run('DELETE FROM wrong_pins WHERE name = ?', name)
  else ledger.run('UPDATE pairings SET wrong_pins = 0 WHERE id = ?', device)
}
