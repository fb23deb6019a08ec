import { matchName, personNamed, type Spelling } from '#core/school/names.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { readClassList } from './school.ts'

// A row of `people` is a name as it was written, and `current_people` has what each goes by today.
// A person is all the rows that go by one name.

const AT_A_TABLE = `SELECT dealer AS name FROM tables WHERE dealer NOTNULL
  UNION ALL SELECT value FROM tables, json_each(players)`

/** Every known name, in the order in which they are tried. Some are in use but in no record yet. */
export function spellings(ledger: Ledger, classList = readClassList(ledger)): Spelling[] {
  return ledger.tuples<[string, string]>(
    `SELECT value, value FROM json_each(?) UNION ALL SELECT name, name FROM (${AT_A_TABLE})
     UNION ALL SELECT people.name, today.name FROM people JOIN current_people AS today USING (id)`,
    JSON.stringify(classList),
  )
}

function goesBy(ledger: Ledger, written: string): string | undefined {
  const sql = 'SELECT name FROM current_people WHERE id = (SELECT id FROM people WHERE name = ?)'
  return ledger.column<string>(sql, written)[0]
}

/** What the person with this name goes by. A new name is left as it was typed. */
export function knownName(ledger: Ledger, typed: string): string {
  return goesBy(ledger, typed) ?? personNamed(typed, spellings(ledger)) ?? typed
}

function idOf(ledger: Ledger, written: string): number | undefined {
  return ledger.column<number>('SELECT id FROM people WHERE name = ?', written)[0]
}

/** The row of exactly this name, which is added if there is none. */
export function spellingId(ledger: Ledger, written: string): number {
  return idOf(ledger, written) ?? addRecord(ledger, 'people', [written])
}

/**
 * The row for a new record to name. One that replaces an `earlier` record keeps that one's row while it is the
 * same person's, so that it follows when a merge is taken back.
 */
export function personId(
  ledger: Ledger,
  name: string | null | undefined,
  earlier?: number | null,
): number | null {
  if (!name) return null
  if (earlier && personIds(ledger, name).includes(earlier)) return earlier
  const written = (): string[] => spellings(ledger).map(([each]) => each)
  return idOf(ledger, name) ?? spellingId(ledger, matchName(name, written()) ?? name)
}

/** Every row of one person. */
export function personIds(ledger: Ledger, typed: string): number[] {
  return ledger.column(
    `WITH own AS (SELECT id FROM people WHERE name = :name)
     SELECT id FROM current_people
     WHERE id IN (SELECT id FROM own UNION SELECT person_id FROM renamings WHERE goes_by_id IN own) AND name = :name`,
    { name: knownName(ledger, typed) },
  )
}

export function namesOf(ledger: Ledger, role: 'dealer' | 'player'): string[] {
  const table = role === 'dealer' ? 'settlements' : 'seats'
  return ledger.column(
    `SELECT DISTINCT name FROM current_people AS people
     WHERE EXISTS (SELECT 1 FROM ${table} WHERE ${role}_id = people.id) ORDER BY name`,
  )
}

/** The latest to have played come first. */
export function recentPlayers(ledger: Ledger, limit: number): string[] {
  return ledger.column(
    `SELECT name FROM (
       SELECT name, (SELECT max(round_id) FROM seats WHERE player_id = people.id) AS last FROM current_people AS people
     ) WHERE last NOTNULL GROUP BY name ORDER BY max(last) DESC, name LIMIT ?`,
    limit,
  )
}

export interface PersonCounts {
  readonly name: string
  readonly dealt: number
  readonly played: number
  readonly answered: number
}

/** Everyone whose name is in use or in a record, with enough figures to tell two of a name apart. */
export function countPeople(ledger: Ledger): PersonCounts[] {
  const named = (table: string, column: string): string =>
    `(SELECT count(*) FROM ${table} WHERE ${column} = people.id)`
  // Counted from the indexes alone, less the few that corrections replaced.
  return ledger.all(
    `WITH replaced AS (SELECT s.* FROM corrections CROSS JOIN settlements AS s ON s.id = replaces_id)
     SELECT name, sum(dealt) AS dealt, sum(played) AS played, sum(answered) AS answered FROM (
       SELECT name, ${named('settlements', 'dealer_id')} AS dealt, ${named('seats', 'player_id')} AS played,
         ${named('answers', 'person_id')} AS answered,
         id IN (SELECT person_id FROM tests UNION SELECT person_id FROM practices UNION SELECT player_id FROM chip_movements) AS other
       FROM current_people AS people
       UNION ALL SELECT name, -1, 0, 0, 1 FROM replaced CROSS JOIN current_people AS people ON people.id = dealer_id
       UNION ALL SELECT name, 0, -1, 0, 1 FROM replaced CROSS JOIN seats USING (round_id, version)
         CROSS JOIN current_people AS people ON people.id = player_id
       UNION ALL SELECT name, 0, 0, 0, 1 FROM (${AT_A_TABLE} UNION SELECT value FROM school, json_each(class_list))
     ) GROUP BY name HAVING sum(dealt + played + answered) > 0 OR max(other) ORDER BY name COLLATE NOCASE, name`,
  )
}
