import { type ExamPlan, examPlanSchema } from '#core/school/exam.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

export function savedExams(ledger: Ledger): ExamPlan[] {
  return ledger
    .column<string>('SELECT plan FROM saved_exams ORDER BY name')
    .map((text) => examPlanSchema.parse(JSON.parse(text)))
}

export function saveExam(ledger: Ledger, plan: ExamPlan): void {
  ledger.run('REPLACE INTO saved_exams VALUES (?, ?)', plan.name, JSON.stringify(plan))
}

export function forgetExam(ledger: Ledger, name: string): void {
  ledger.run('DELETE FROM saved_exams WHERE name = ?', name)
}

export interface NewExam {
  readonly at: number
  readonly by: string
  readonly settingsId: number
  readonly seed: number
  readonly plan: ExamPlan
  readonly candidates: readonly string[]
}

/** One time that an exam is set for some trainees. */
export interface Exam extends NewExam {
  readonly id: number
  readonly closedAt: number | null
}

export function addExam(ledger: Ledger, { at, by, settingsId, seed, plan, candidates }: NewExam): number {
  const people = candidates.map((name) => personId(ledger, name))
  return addRecord(ledger, 'exams', [at, by, settingsId, seed, JSON.stringify(plan), JSON.stringify(people)])
}

const WHICH = {
  id: 'exams.id = ?',
  paper: 'exams.id = (SELECT exam_id FROM papers WHERE id = ?)',
  latest: '1 ORDER BY exam_closes.at NOTNULL, exams.id DESC LIMIT ?',
}

export function findExams(ledger: Ledger, by: keyof typeof WHICH, value: number): Exam[] {
  return ledger
    .column<string>(
      `SELECT json_object('id', exams.id, 'at', exams.at, 'by', exams.signed_by, 'settingsId', settings_id, 'seed', seed,
         'plan', json(plan), 'closedAt', exam_closes.at, 'candidates', json((
           SELECT json_group_array(DISTINCT name) FROM json_each(candidates) CROSS JOIN current_people AS people ON people.id = value
         )))
       FROM exams LEFT JOIN exam_closes ON exam_closes.id = exams.id WHERE ${WHICH[by]}`,
      value,
    )
    .map((text) => JSON.parse(text) as Exam)
}

export function addPaper(ledger: Ledger, exam: number, test: number): void {
  addRecord(ledger, 'papers', [exam], test)
}

/** The ids of the tests that are its papers. */
export function papersOf(ledger: Ledger, exam: number): number[] {
  return ledger.column('SELECT id FROM papers WHERE exam_id = ? ORDER BY id', exam)
}

/** `lapsed` is the minutes since their time ran out, which are added too. */
export function addExtraTime(
  ledger: Ledger,
  at: number,
  exam: number,
  name: string,
  { minutes, lapsed }: { minutes: number; lapsed: number },
  by: string,
): void {
  addRecord(ledger, 'extra_times', [at, exam, personId(ledger, name), minutes, lapsed, by])
}

export function extraMinutes(ledger: Ledger, exam: number, name: string): number {
  const sql =
    'SELECT total(minutes) FROM extra_times WHERE exam_id = ? AND person_id IN (SELECT id FROM current_people WHERE name = ?)'
  return ledger.column<number>(sql, exam, name)[0] ?? 0
}

export function addExamClose(ledger: Ledger, exam: number, at: number, by: string): void {
  addRecord(ledger, 'exam_closes', [at, by], exam)
}
