import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export function personId(ledger: Ledger, name: string | null | undefined): number | null {
  if (!name) return null
  return (
    ledger.column<number>('SELECT id FROM people WHERE name = ?', name)[0] ??
    addRecord(ledger, 'people', [name])
  )
}

export function namesOf(ledger: Ledger, role: 'dealer' | 'player'): string[] {
  const table = role === 'dealer' ? 'settlements' : 'seats'
  return ledger.column(
    `SELECT name FROM people WHERE EXISTS (SELECT 1 FROM ${table} WHERE ${role}_id = people.id) ORDER BY name`,
  )
}
