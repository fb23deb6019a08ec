import type { Period } from '#core/base/period.ts'
import type { StagedOf } from '#core/games/practice.ts'
import type { Mark } from '#core/practice/marking.ts'
import type { TimedAct } from '#core/practice/terms.ts'
import type { PracticePlan } from '#core/school/practice-plan.ts'
import type { Ending } from '#core/school/table-test.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

export interface NewPractice {
  readonly at: number
  readonly name: string
  readonly settingsId: number
  readonly test: number | null
  /** The round that it deals again. Such a sitting is on nobody's record. */
  readonly again: number | null
  readonly plan: PracticePlan
}

/** One sitting at the practice table. */
export interface Practice extends NewPractice {
  readonly id: number
  readonly ending: Ending | null
  /** Those that were dealt to their end, and the time that they took. */
  readonly rounds: number
  readonly ms: number
}

export function addPractice(
  ledger: Ledger,
  { at, name, settingsId, test, again, plan }: NewPractice,
): number {
  return addRecord(ledger, 'practices', [
    at,
    personId(ledger, name),
    settingsId,
    test,
    again,
    JSON.stringify(plan),
  ])
}

export function addPracticeEnd(ledger: Ledger, id: number, at: number, ending: Ending): void {
  addRecord(ledger, 'practice_ends', [at, ending], id)
  ledger.run('DELETE FROM practices_in_hand WHERE id = ?', id)
}

const OF_NAME = 'person_id IN (SELECT id FROM current_people WHERE name = ?)'
// A test gives no feedback until its end.
const ON_RECORD = 'again_id ISNULL AND (test_id ISNULL OR test_id IN (SELECT id FROM test_ends))'

const WHICH = {
  id: 'practices.id = ?',
  test: 'test_id = ?',
  open: `${OF_NAME} AND ending ISNULL AND test_id ISNULL`,
  ended: `${OF_NAME} AND ${ON_RECORD} AND ending NOTNULL
    AND practices.id IN (SELECT practice_id FROM practice_rounds) ORDER BY practices.id DESC LIMIT 20`,
}

export function findPractices(ledger: Ledger, by: keyof typeof WHICH, value: number | string): Practice[] {
  const whole = 'FROM practice_rounds WHERE practice_id = practices.id AND whole'
  return ledger
    .column<string>(
      `SELECT json_object('id', practices.id, 'at', practices.at, 'name', name, 'settingsId', settings_id, 'test', test_id,
         'again', again_id, 'plan', json(plan), 'ending', ending,
         'rounds', (SELECT count(*) ${whole}), 'ms', (SELECT ifnull(sum(ms), 0) ${whole}))
       FROM practices JOIN current_people AS people ON people.id = person_id
         LEFT JOIN practice_ends ON practice_ends.id = practices.id WHERE ${WHICH[by]}`,
      value,
    )
    .map((text) => JSON.parse(text) as Practice)
}

export interface Dealt {
  readonly staged: StagedOf
  readonly acts: readonly TimedAct[]
}

/** The round that a sitting has got to. */
export interface RoundInHand extends Dealt {
  /** When the clock for the next act started, or null while it is paused. */
  readonly since: number | null
  /** The time that the next act had taken before that. */
  readonly waited: number
}

export function readRoundInHand(ledger: Ledger, practice: number): RoundInHand | undefined {
  const [text] = ledger.column<string>('SELECT round FROM practices_in_hand WHERE id = ?', practice)
  return text === undefined ? undefined : (JSON.parse(text) as RoundInHand)
}

export function keepRoundInHand(ledger: Ledger, practice: number, round: RoundInHand): void {
  ledger.run('REPLACE INTO practices_in_hand VALUES (?, ?)', practice, JSON.stringify(round))
}

export interface PracticeRound extends Dealt {
  readonly id: number
  readonly practice: number
  readonly at: number
  readonly marks: readonly Mark[]
}

export function addPracticeRound(
  ledger: Ledger,
  { practice, at, staged, acts, marks }: Omit<PracticeRound, 'id'>,
  whole: boolean,
): void {
  const ms = acts.reduce((all, act) => all + act.ms, 0)
  const texts = [staged, acts, marks].map((each) => JSON.stringify(each))
  addRecord(ledger, 'practice_rounds', [practice, at, ms, Number(whole), ...texts])
}

export function findPracticeRounds(ledger: Ledger, by: 'id' | 'practice_id', value: number): PracticeRound[] {
  return ledger
    .column<string>(
      `SELECT json_object('id', id, 'practice', practice_id, 'at', at, 'staged', json(staged), 'acts', json(acts), 'marks', json(marks))
       FROM practice_rounds WHERE ${by} = ? ORDER BY id`,
      value,
    )
    .map((text) => JSON.parse(text) as PracticeRound)
}

/** Of a trainee's latest rounds, oldest first. */
export function latestMarks(ledger: Ledger, name: string, rounds: number): Mark[] {
  return ledger
    .column<string>(
      `SELECT marks FROM practice_rounds WHERE practice_id IN (SELECT id FROM practices WHERE ${OF_NAME} AND ${ON_RECORD})
       ORDER BY id DESC LIMIT ?`,
      name,
      rounds,
    )
    .reverse()
    .flatMap((text) => JSON.parse(text) as Mark[])
}

export interface MarkedRound extends Pick<PracticeRound, 'id' | 'practice' | 'at' | 'marks'> {
  readonly whole: 0 | 1
  readonly ms: number
}

export function markedRoundsIn(ledger: Ledger, name: string, { from, until }: Period): MarkedRound[] {
  return ledger
    .all<Omit<MarkedRound, 'marks'> & { marks: string }>(
      `SELECT id, practice_id AS practice, at, whole, ms, marks FROM practice_rounds WHERE at >= ? AND at < ?
         AND practice_id IN (SELECT id FROM practices WHERE ${OF_NAME} AND ${ON_RECORD})`,
      ...[from, until, name],
    )
    .map((row) => ({ ...row, marks: JSON.parse(row.marks) as Mark[] }))
}
