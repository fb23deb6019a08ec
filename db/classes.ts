import type { SchoolClass } from '#core/school/people.ts'
import type { Ledger } from './ledger.ts'
import { knownName } from './people.ts'

/** The newest first, with each member under the name that they go by today. */
export function allClasses(ledger: Ledger): SchoolClass[] {
  return ledger
    .tuples<[string, string, number]>(
      'SELECT name, members, put_away FROM classes ORDER BY put_away, id DESC',
    )
    .map(([name, members, putAway]) => ({
      name,
      members: [...new Set((JSON.parse(members) as string[]).map((each) => knownName(ledger, each)))],
      putAway: putAway === 1,
    }))
}

/** In place of the class that `was` so named, if any. */
export function storeClass(
  ledger: Ledger,
  was: string | null,
  { name, members, putAway }: SchoolClass,
): void {
  ledger.run(
    'REPLACE INTO classes VALUES ((SELECT id FROM classes WHERE name = ?), ?, ?, ?)',
    ...[was, name, JSON.stringify(members), Number(putAway)],
  )
}
