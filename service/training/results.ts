import { refuse } from '#core/base/refusal.ts'
import type { Activity, ActivityKind } from '#core/books/activity.ts'
import { orderOn } from '#core/school/exam.ts'
import { countDone, deadlineOf, type Score, scoreOf, scoreOfSitting } from '#core/school/table-test.ts'
import { activityAbout, activityBetween } from '#db/activity.ts'
import { type Answer, findAnswers } from '#db/answers.ts'
import { findExams, lapsedMs } from '#db/exams.ts'
import type { Ledger } from '#db/ledger.ts'
import { findPracticeRounds, findPractices, type Practice } from '#db/practices.ts'
import { findTests, type TableTest } from '#db/table-tests.ts'

export interface ScoredTest extends TableTest {
  /** Empty until it has ended. */
  readonly answers: readonly Answer[]
  readonly score: Score
  /** Its sitting at the practice table. */
  readonly practice?: Pick<Practice, 'id' | 'rounds'>
}

export interface TestResult extends ScoredTest {
  /** The questions or rounds that were never answered. */
  readonly unreached: number
  /** What happened during it that whoever signs the result should know. */
  readonly incidents: readonly Activity[]
  /** For an exam's paper: the exam's name, each answer's number in print, and how long its time had run out before it got more. */
  readonly paper?: { readonly name: string; readonly numbers: readonly number[]; readonly lapsedMs: number }
}

const INCIDENTS: Readonly<Record<TableTest['plan']['kind'], readonly ActivityKind[]>> = {
  questions: ['test-allowed'],
  practice: ['test-allowed'],
  table: ['test-allowed', 'test-hand-changed', 'ruling', 'dealer', 'excused'],
}

export function resultOf(ledger: Ledger, test: TableTest): ScoredTest {
  const [practice] = findPractices(ledger, 'test', test.id)
  if (practice) {
    const { id, rounds } = practice
    // Only its last round can be unfinished.
    const whole = test.ending ? findPracticeRounds(ledger, 'practice_id', id).slice(0, rounds) : []
    const marks = whole.flatMap((each) => each.marks)
    return { ...test, answers: [], score: scoreOfSitting(test, marks, rounds), practice: { id, rounds } }
  }
  const answers = test.ending ? findAnswers(ledger, 'test', test.id) : []
  return { ...test, answers, score: scoreOf(test, answers) }
}

export function testResult(ledger: Ledger, id: number): TestResult {
  const test = resultOf(ledger, findTests(ledger, 'id', id)[0] ?? refuse('training.no-test'))
  const until = Math.min(test.endedAt ?? Infinity, deadlineOf(test))
  const kinds = INCIDENTS[test.plan.kind]
  const [exam] = findExams(ledger, 'paper', id)
  return {
    ...test,
    paper: exam && {
      numbers: orderOn(id, exam.seed, exam.recipes.length)
        .slice(0, test.answers.length)
        .map((place) => place + 1),
      name: exam.plan.name,
      lapsedMs: lapsedMs(ledger, exam.id, test.name),
    },
    unreached: test.plan.length - (test.practice?.rounds ?? countDone(test, test.answers)),
    incidents: exam
      ? activityAbout(ledger, test.name, test.at, until, kinds)
      : activityBetween(ledger.at(test.table), test.at, until, kinds),
  }
}
