import type { Period } from '#core/base/period.ts'
import type { Ending, Procedure, TestPlan } from '#core/school/table-test.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

export interface TableTest {
  readonly id: number
  readonly at: number
  readonly table: number
  readonly name: string
  readonly by: string
  readonly settingsId: number
  readonly plan: TestPlan
  /** These three are null while it is being sat. */
  readonly endedAt: number | null
  readonly ending: Ending | null
  readonly procedure: Procedure | null
}

export function addTest(
  ledger: Ledger,
  { at, name, by, settingsId, plan }: Pick<TableTest, 'at' | 'name' | 'by' | 'settingsId' | 'plan'>,
): number {
  return addRecord(ledger, 'tests', [
    at,
    personId(ledger, name),
    by,
    settingsId,
    JSON.stringify(plan),
    ledger.table,
  ])
}

export function addTestEnd(
  ledger: Ledger,
  test: number,
  at: number,
  ending: Ending,
  procedure: Procedure | null,
): void {
  addRecord(ledger, 'test_ends', [at, ending, JSON.stringify(procedure)], test)
}

/** An exam's paper has any extra time that its candidate was given. */
const EXTRA_MINUTES = `SELECT ifnull(sum(minutes + lapsed / 60000.0), 0) FROM papers JOIN extra_times USING (exam_id)
  WHERE papers.id = tests.id AND extra_times.person_id IN (SELECT id FROM current_people WHERE name = people.name)`

const WHICH = {
  id: 'tests.id = ?',
  name: 'name = ? ORDER BY tests.id DESC LIMIT 20',
}

export function findTests(ledger: Ledger, by: keyof typeof WHICH, value: number | string): TableTest[] {
  return ledger
    .column<string>(
      `SELECT json_object('id', tests.id, 'at', tests.at, 'table', table_id, 'name', name, 'by', signed_by, 'settingsId', settings_id,
         'plan', json_set(plan, '$.minutes', (plan ->> 'minutes') + (${EXTRA_MINUTES})), 'endedAt', test_ends.at, 'ending', ending, 'procedure', json(procedure))
       FROM tests JOIN current_people AS people ON people.id = person_id LEFT JOIN test_ends ON test_ends.id = tests.id WHERE ${WHICH[by]}`,
      value,
    )
    .map((text) => JSON.parse(text) as TableTest)
}

/** A table sits one test at a time. */
export function openTest(ledger: Ledger): TableTest | undefined {
  const [id] = ledger.column<number>(
    'SELECT id FROM (SELECT max(id) AS id FROM tests WHERE table_id = ?) WHERE id NOTNULL AND id NOT IN (SELECT id FROM test_ends)',
    ledger.table,
  )
  return id === undefined ? undefined : findTests(ledger, 'id', id)[0]
}

export function latestTest(ledger: Ledger): TableTest | undefined {
  const [id] = ledger.column<number | null>('SELECT max(id) FROM tests WHERE table_id = ?', ledger.table)
  return id ? findTests(ledger, 'id', id)[0] : undefined
}

/** Those that have ended, oldest first. */
export function testsIn(ledger: Ledger, name: string, { from, until }: Period): TableTest[] {
  return ledger
    .column<number>(
      `SELECT id FROM tests WHERE person_id IN (SELECT id FROM current_people WHERE name = ?)
         AND at >= ? AND at < ? AND id IN (SELECT id FROM test_ends) ORDER BY id`,
      ...[name, from, until],
    )
    .flatMap((id) => findTests(ledger, 'id', id))
}
