import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import type { Answers } from '#core/drills/answers.ts'
import { generate, mistakesIn, type Question } from '#core/games/drills.ts'
import { testRecipe } from '#core/school/choose.ts'
import {
  deadlineOf,
  type Ending,
  isStruck,
  type Procedure,
  type Score,
  scoreOf,
  type TestPlan,
} from '#core/school/table-test.ts'
import { addAnswer, type Answer, findAnswers } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { readSettings } from '#db/settings.ts'
import { addTest, addTestEnd, findTests, openTest, type TableTest } from '#db/table-tests.ts'
import { changeTable } from '#db/table.ts'
import { type Context, log, supervisorOf } from '../calls/handler.ts'
import { dropEmptyRound, openRound, storedSettingsId } from '../rounds/open-round.ts'

export interface TestInProgress extends TableTest {
  readonly answered: number
  readonly deadline: number
}

export interface TestResult extends TableTest {
  readonly answers: readonly Answer[]
  readonly score: Score
}

/** A test whose time ran out with nobody at the screen to say so was walked away from. */
const STILL_THERE_MS = 60_000

export function testInProgress(ledger: Ledger): TestInProgress | null {
  const test = openTest(ledger)
  if (!test) return null
  const answered = findAnswers(ledger, 'test', test.id).filter(
    (answer) => !answer.excused || isStruck(test, answer),
  ).length
  return { ...test, answered, deadline: deadlineOf(test) }
}

export function resultOf(ledger: Ledger, test: TableTest): TestResult {
  const answers = test.ending ? findAnswers(ledger, 'test', test.id) : []
  return { ...test, answers, score: scoreOf(test, answers) }
}

export function testResult(ledger: Ledger, id: number): TestResult {
  return resultOf(ledger, findTests(ledger, 'id', id)[0] ?? refuse('training.no-test'))
}

export function startTest(context: Context, { name, plan }: { name: string; plan: TestPlan }): void {
  const { ledger, now } = context
  if (openTest(ledger)) endTest(context, 'abandoned')
  if (plan.kind === 'table') {
    dropEmptyRound(context)
    if (openRound(ledger)) refuse('books.round-in-progress')
    changeTable(ledger, { dealer: name, game: 'holdem-bonus' })
  }
  addTest(ledger, { at: now, name, by: supervisorOf(context), settingsId: storedSettingsId(context), plan })
  log(context, 'test-started', { name })
}

function sitting(ledger: Ledger, kind: TestPlan['kind']): TestInProgress {
  const test = testInProgress(ledger)
  return test?.plan.kind === kind ? test : refuse('training.no-test')
}

export function testQuestion(ledger: Ledger): { index: number; question: Question } {
  const { plan, answered, settingsId } = sitting(ledger, 'questions')
  return {
    index: answered,
    question: generate(testRecipe(plan.seed, plan.level, answered), readSettings(ledger, settingsId)),
  }
}

export function answerTest(
  context: Context,
  { index, answers, ms }: { index: number; answers: Answers; ms: number },
): void {
  const { ledger, now } = context
  const { id, name, plan, answered, deadline } = sitting(ledger, 'questions')
  if (now > deadline) return void stopTest(context)
  if (index !== answered) refuse('stale')
  const { question } = testQuestion(ledger)
  const { drill, hard } = testRecipe(plan.seed, plan.level, index)
  addAnswer(ledger, {
    at: now,
    name,
    round: null,
    test: id,
    topic: { drill, hard },
    question,
    answers,
    mistakes: mistakesIn(question, answers),
    ms,
  })
  if (answered + 1 === plan.length) endTest(context, 'finished')
}

/** Ends a test that is not finished. Returns its id. */
export function stopTest(context: Context): number {
  const { plan, deadline } = testInProgress(context.ledger) ?? refuse('training.no-test')
  const ranOut =
    plan.kind === 'questions' && context.now >= deadline && context.now < deadline + STILL_THERE_MS
  return endTest(context, ranOut ? 'timed-out' : 'abandoned')
}

export function markProcedure(context: Context, procedure: Procedure): number {
  const { plan, answered, deadline } = sitting(context.ledger, 'table')
  const ending =
    answered >= plan.length
      ? 'finished'
      : context.now > deadline
        ? 'timed-out'
        : refuse('training.rounds-left', { count: plan.length - answered })
  return endTest(context, ending, procedure)
}

function endTest(context: Context, ending: Ending, procedure: Procedure | null = null): number {
  const { id, name } = known(openTest(context.ledger))
  addTestEnd(context.ledger, id, context.now, ending, procedure)
  log(context, ending === 'abandoned' ? 'test-abandoned' : 'test-ended', { name })
  return id
}
