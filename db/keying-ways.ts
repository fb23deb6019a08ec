import type { Way } from '#core/round/way.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** Stands for the dealer of a table where nobody has given a name. */
const NOBODY = ''

export function readWay(ledger: Ledger, dealer: string | null): Way {
  return (
    ledger.column<Way>('SELECT way FROM keying_ways WHERE dealer = ?', dealer ?? NOBODY)[0] ?? 'step-by-step'
  )
}

export function keepWay(ledger: Ledger, dealer: string | null, way: Way): void {
  ledger.run('REPLACE INTO keying_ways VALUES (?, ?)', dealer ?? NOBODY, way)
  revise(ledger, 'school')
}

/** Someone who is merged into a dealer with a way of their own takes that one's. */
export function passOnWay(ledger: Ledger, from: string, to: string): void {
  ledger.run('INSERT OR IGNORE INTO keying_ways SELECT ?, way FROM keying_ways WHERE dealer = ?', to, from)
}
