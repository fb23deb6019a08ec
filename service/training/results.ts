import { refuse } from '#core/base/refusal.ts'
import type { Activity, ActivityKind } from '#core/books/activity.ts'
import { countDone, deadlineOf, type Score, scoreOf } from '#core/school/table-test.ts'
import { activityBetween } from '#db/activity.ts'
import { type Answer, findAnswers } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { findTests, type TableTest } from '#db/table-tests.ts'

export interface ScoredTest extends TableTest {
  /** Empty until it has ended. */
  readonly answers: readonly Answer[]
  readonly score: Score
}

export interface TestResult extends ScoredTest {
  /** The questions or rounds that were never answered. */
  readonly unreached: number
  /** What happened during it that whoever signs the result should know. */
  readonly incidents: readonly Activity[]
}

const INCIDENTS: Readonly<Record<TableTest['plan']['kind'], readonly ActivityKind[]>> = {
  questions: ['test-allowed'],
  table: ['test-allowed', 'test-hand-changed', 'ruling', 'dealer', 'excused'],
}

export function resultOf(ledger: Ledger, test: TableTest): ScoredTest {
  const answers = test.ending ? findAnswers(ledger, 'test', test.id) : []
  return { ...test, answers, score: scoreOf(test, answers) }
}

export function testResult(ledger: Ledger, id: number): TestResult {
  const test = resultOf(ledger, findTests(ledger, 'id', id)[0] ?? refuse('training.no-test'))
  const until = Math.min(test.endedAt ?? Infinity, deadlineOf(test))
  return {
    ...test,
    unreached: test.plan.length - countDone(test, test.answers),
    incidents: activityBetween(ledger, test.at, until, INCIDENTS[test.plan.kind]),
  }
}
