import { randomInt } from 'node:crypto'
import { refuse } from '#core/base/refusal.ts'
import { type ExamPlan, examRecipes } from '#core/school/exam.ts'
import { deadlineOf } from '#core/school/table-test.ts'
import {
  addExam,
  addExamClose,
  addExtraTime,
  findExams,
  forgetExam,
  savedExams,
  saveExam,
} from '#db/exams.ts'
import { knownName } from '#db/people.ts'
import { findPracticeRounds } from '#db/practices.ts'
import { readSettings } from '#db/settings.ts'
import { addTestEnd } from '#db/table-tests.ts'
import { type Context, log, supervisorOf } from '../calls/handler.ts'
import { storedSettingsId } from '../rounds/open-round.ts'
import { endSitting } from '../training/tests.ts'
import { examNumbered, find, testsOf, type Whose } from './papers.ts'

export function keepExam({ ledger }: Context, { was, plan }: { was: string | null; plan: ExamPlan }): void {
  if (was !== null) forgetExam(ledger, was)
  if (savedExams(ledger).some(({ name }) => name === plan.name))
    refuse('exam.name-taken', { name: plan.name })
  saveExam(ledger, plan)
}

/** Each time with new questions. Returns its id. */
export function setExam(
  context: Context,
  { plan, names }: { plan: ExamPlan; names: readonly string[] },
): number {
  const { ledger, now } = context
  const candidates = [...new Set(names.map((name) => knownName(ledger, name)))]
  for (const open of findExams(ledger, 'open and named', plan.name)) {
    const name = candidates.find((each) => open.candidates.includes(each))
    if (name !== undefined) refuse('exam.already-set', { name })
  }
  const [by, settingsId] = [supervisorOf(context), storedSettingsId(context)]
  log(context, 'exam-set', { name: plan.name, count: candidates.length })
  const seed = randomInt(2 ** 31)
  const recipes = examRecipes(plan, seed, readSettings(ledger, settingsId))
  return addExam(ledger, { at: now, by, settingsId, seed, plan, recipes, candidates })
}

export function giveExtraTime(context: Context, { minutes, ...whose }: Whose & { minutes: number }): void {
  const { ledger, now } = context
  const [exam, { name }] = find(ledger, now, whose)
  if (exam.closedAt !== null) refuse('exam.closed')
  const test = testsOf(ledger, exam, name).at(0)
  const lapsed = test ? Math.max(0, now - deadlineOf(test)) : 0
  addExtraTime(ledger, now, exam.id, name, { minutes, lapsed }, supervisorOf(context))
  log(context, 'extra-time', { name, minutes })
}

/** No paper ends before this, so none shows its marks while a classmate is still at work. */
export function closeExam(context: Context, id: number): void {
  const { ledger, now } = context
  const exam = examNumbered(ledger, id)
  if (exam.closedAt !== null) refuse('exam.closed')
  for (const test of testsOf(ledger, exam)) {
    const ending = test.answered >= test.plan.length ? 'finished' : 'timed-out'
    const dealt =
      ending === 'finished' && test.practice && findPracticeRounds(ledger, 'practice_id', test.practice)
    const at = (dealt ? dealt.at(-1)?.at : undefined) ?? Math.min(now, deadlineOf(test))
    endSitting({ ledger, now: at }, test.id, ending)
    addTestEnd(ledger, test.id, at, ending, null)
  }
  addExamClose(ledger, id, now, supervisorOf(context))
  log(context, 'exam-closed', { name: exam.plan.name })
}
