import type { Recipe } from '#core/games/drills.ts'
import type { ExamPlan } from '#core/school/exam.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'

export function savedExams(ledger: Ledger): ExamPlan[] {
  return ledger
    .column<string>('SELECT plan FROM saved_exams ORDER BY name')
    .map((text) => JSON.parse(text) as ExamPlan)
}

export function saveExam(ledger: Ledger, plan: ExamPlan): void {
  ledger.run('INSERT INTO saved_exams VALUES (?, ?)', plan.name, JSON.stringify(plan))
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
  readonly recipes: readonly Recipe[]
  readonly candidates: readonly string[]
}

/** One time that an exam is set for some trainees. */
export interface Exam extends NewExam {
  readonly id: number
  readonly closedAt: number | null
}

export function addExam(
  ledger: Ledger,
  { at, by, settingsId, seed, plan, recipes, candidates }: NewExam,
): number {
  const people = candidates.map((name) => personId(ledger, name))
  const texts = [plan, recipes, people].map((each) => JSON.stringify(each))
  return addRecord(ledger, 'exams', [at, by, settingsId, seed, ...texts])
}

const WHICH = {
  id: 'exams.id = ?',
  paper: 'exams.id = (SELECT exam_id FROM papers WHERE id = ?)',
  open: 'exam_closes.at ISNULL ORDER BY exams.id DESC LIMIT ?',
  'open and named': "exam_closes.at ISNULL AND plan ->> 'name' = ?",
  latest: '1 ORDER BY exam_closes.at NOTNULL, exams.id DESC LIMIT ?',
}

export function findExams(ledger: Ledger, by: keyof typeof WHICH, value: number | string): Exam[] {
  return ledger
    .column<string>(
      `SELECT json_object('id', exams.id, 'at', exams.at, 'by', exams.signed_by, 'settingsId', settings_id, 'seed', seed,
         'plan', json(plan), 'recipes', json(recipes), 'closedAt', exam_closes.at, 'candidates', json((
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

/** The ids of the tests that are its papers, or one candidate's. */
export function papersOf(ledger: Ledger, exam: number, name?: string): number[] {
  return ledger.column(
    `SELECT papers.id FROM papers JOIN tests USING (id) JOIN current_people AS people ON people.id = person_id
     WHERE exam_id = ? AND name = ifnull(?, name) ORDER BY papers.id`,
    ...[exam, name ?? null],
  )
}

/** `lapsed` is the milliseconds since their time ran out, which are added too. */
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

const EXTRA_TIMES =
  'FROM extra_times WHERE exam_id = ? AND person_id IN (SELECT id FROM current_people WHERE name = ?)'

export function extraMinutes(ledger: Ledger, exam: number, name: string): number {
  return ledger.column<number>(`SELECT total(minutes) ${EXTRA_TIMES}`, exam, name)[0] ?? 0
}

/** How long a paper's time had run out, before it was given more. */
export function lapsedMs(ledger: Ledger, exam: number, name: string): number {
  return ledger.column<number>(`SELECT total(lapsed) ${EXTRA_TIMES}`, exam, name)[0] ?? 0
}

export function addExamClose(ledger: Ledger, exam: number, at: number, by: string): void {
  addRecord(ledger, 'exam_closes', [at, by], exam)
}
