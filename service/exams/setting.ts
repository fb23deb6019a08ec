import { randomInt } from 'node:crypto'
import { refuse } from '#core/base/refusal.ts'
import type { ExamPlan } from '#core/school/exam.ts'
import { deadlineOf } from '#core/school/table-test.ts'
import { addExam, addExamClose, addExtraTime } from '#db/exams.ts'
import { knownName } from '#db/people.ts'
import { addTestEnd } from '#db/table-tests.ts'
import { type Context, log, supervisorOf } from '../calls/handler.ts'
import { storedSettingsId } from '../rounds/open-round.ts'
import { endSitting, withProgress } from '../training/tests.ts'
import { examNumbered, find, testsOf, type Whose } from './papers.ts'

/** Each time with new questions. Returns its id. */
export function setExam(
  context: Context,
  { plan, names }: { plan: ExamPlan; names: readonly string[] },
): number {
  const { ledger, now } = context
  const candidates = [...new Set(names.map((name) => knownName(ledger, name)))]
  const [by, settingsId] = [supervisorOf(context), storedSettingsId(context)]
  log(context, 'exam-set', { name: plan.name, count: candidates.length })
  return addExam(ledger, { at: now, by, settingsId, seed: randomInt(2 ** 31), plan, candidates })
}

export function giveExtraTime(context: Context, { minutes, ...whose }: Whose & { minutes: number }): void {
  const { ledger, now } = context
  const [exam, { name }] = find(ledger, now, whose)
  if (exam.closedAt !== null) refuse('exam.closed')
  const test = testsOf(ledger, exam).find((each) => each.name === name)
  const lapsed = test ? Math.max(0, Math.round((now - deadlineOf(test)) / 60_000)) : 0
  addExtraTime(ledger, now, exam.id, name, { minutes, lapsed }, supervisorOf(context))
  log(context, 'extra-time', { name, minutes })
}

/** No paper ends before this, so none shows its marks while a classmate is still at work. */
export function closeExam(context: Context, id: number): void {
  const { ledger, now } = context
  const exam = examNumbered(ledger, id)
  if (exam.closedAt !== null) refuse('exam.closed')
  for (const test of testsOf(ledger, exam)) {
    const ending = withProgress(ledger, test).answered >= test.plan.length ? 'finished' : 'timed-out'
    const at = Math.min(now, deadlineOf(test))
    endSitting({ ledger, now: at }, test.id, ending)
    addTestEnd(ledger, test.id, at, ending, null)
  }
  addExamClose(ledger, id, now, supervisorOf(context))
  log(context, 'exam-closed', { name: exam.plan.name })
}
