import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import type { Answers } from '#core/drills/answers.ts'
import { generate, isCalledOut, mistakesIn, type Question } from '#core/games/drills.ts'
import { stepsOf } from '#core/round/entries.ts'
import { testRecipe } from '#core/school/choose.ts'
import {
  countDone,
  deadlineOf,
  type Ending,
  isTimeUp,
  type Leave,
  type Procedure,
  TEST_GAME,
  type TestPlan,
} from '#core/school/table-test.ts'
import { addActivity } from '#db/activity.ts'
import { addAnswer, turnsOf } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { findPractices } from '#db/practices.ts'
import { beginRevision } from '#db/revisions.ts'
import { readSettings } from '#db/settings.ts'
import { readSeatCalls } from '#db/sittings.ts'
import { addTest, addTestEnd, latestTest, openTest, type TableTest } from '#db/table-tests.ts'
import { changeTable } from '#db/table.ts'
import { type Context, log, supervisorOf } from '../calls/handler.ts'
import { endPractice, startPractice } from '../practice/sitting.ts'
import { checkNotRetired, dropEmptyRound, openRound, storedSettingsId } from '../rounds/open-round.ts'
import { recordSeatCalls } from '../rounds/seat-calls.ts'

export interface TestInProgress extends TableTest {
  readonly answered: number
  readonly deadline: number
  /** Its sitting at the practice table. */
  readonly practice?: number
}

export function testInProgress(ledger: Ledger): TestInProgress | null {
  const test = openTest(ledger)
  return test ? withProgress(ledger, test) : null
}

export function withProgress(ledger: Ledger, test: TableTest): TestInProgress {
  const [practice] = findPractices(ledger, 'test', test.id)
  return {
    ...test,
    practice: practice?.id,
    answered: practice?.rounds ?? countDone(test, turnsOf(ledger, test.id)),
    deadline: deadlineOf(test),
  }
}

/** The test at the table that still has time, and rounds to deal. */
export function testAtTable({ ledger, now }: Context): TestInProgress | null {
  const test = testInProgress(ledger)
  return test?.plan.kind === 'table' && !isTimeUp(test, now) && test.answered < test.plan.length ? test : null
}

/** Ends a test whose time is up, as of its deadline. One at the table waits for its marks. */
export function endIfTimeIsUp(ledger: Ledger, clock: () => number): boolean {
  const test = openTest(ledger)
  if (!test || test.plan.kind === 'table' || !isTimeUp(test, clock())) return false
  ledger.transaction(() => {
    beginRevision(ledger)
    endSitting({ ledger, now: deadlineOf(test) }, test.id, 'timed-out')
    addTestEnd(ledger, test.id, deadlineOf(test), 'timed-out', null)
    addActivity(ledger, deadlineOf(test), 'test-ended', null, { name: test.name })
  })
  return true
}

export function startTest(context: Context, { name, plan }: { name: string; plan: TestPlan }): void {
  const { ledger, now } = context
  checkNotRetired(context)
  if (openTest(ledger)) endTest(context, 'abandoned')
  if (plan.kind === 'table') {
    dropEmptyRound(context)
    if (openRound(ledger)) refuse('books.round-in-progress')
    changeTable(ledger, { dealer: name, game: TEST_GAME })
  }
  const settingsId = storedSettingsId(context)
  const test = addTest(ledger, { at: now, name, by: supervisorOf(context), settingsId, plan })
  const { kind, table, level, length, seed } = plan
  if (kind === 'practice' && table)
    startPractice(context, {
      name,
      settingsId,
      test,
      again: null,
      plan: { ...table, level, length, seed, unit: 'rounds' },
    })
  log(context, 'test-started', { name })
}

/** A caller may not have heard yet that time is up, so a test that ran out is still the one that it means. */
function meantTest(ledger: Ledger): TableTest {
  const test = latestTest(ledger)
  const ranOut = test?.plan.kind !== 'table' && test?.ending === 'timed-out'
  return test && (ranOut || !test.ending) ? test : refuse('training.no-test')
}

function sitting(ledger: Ledger, kind: TestPlan['kind']): TestInProgress {
  const test = meantTest(ledger)
  return test.plan.kind === kind ? withProgress(ledger, test) : refuse('training.no-test')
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
  const { id, name, plan, answered, ending } = sitting(ledger, 'questions')
  if (ending) return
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
  if (answered + 1 === plan.length) finishTest(context)
}

export function finishTest(context: Context): void {
  endTest(context, 'finished')
}

export function endSitting(moment: Pick<Context, 'ledger' | 'now'>, test: number, ending: Ending): void {
  for (const practice of findPractices(moment.ledger, 'test', test))
    if (!practice.ending) endPractice(moment, practice, ending)
}

/** Ends a test that is not finished. Returns its id. */
export function stopTest(context: Context): number {
  const { id, ending } = meantTest(context.ledger)
  return ending ? id : endTest(context, 'abandoned')
}

export function markProcedure(context: Context, procedure: Procedure): number {
  countCalledRound(context)
  const test = sitting(context.ledger, 'table')
  const { plan, answered } = test
  const ending =
    answered >= plan.length
      ? 'finished'
      : isTimeUp(test, context.now)
        ? 'timed-out'
        : refuse('training.rounds-left', { count: plan.length - answered })
  return endTest(context, ending, procedure)
}

/** A round whose every seat was called counts, although the test ends before it is confirmed. */
function countCalledRound(context: Context): void {
  const [round, called] = [openRound(context.ledger), readSeatCalls(context.ledger)]
  if (round && called?.test && isCalledOut({ ...round, steps: stepsOf(round) }, called.stops))
    recordSeatCalls(context, round)
}

export function allowInTest(context: Context, leave: Leave): void {
  const { name } = openTest(context.ledger) ?? refuse('training.no-test')
  log(context, 'test-allowed', { name, leave })
}

function endTest(context: Context, ending: Ending, procedure: Procedure | null = null): number {
  const { id, name } = known(openTest(context.ledger))
  countCalledRound(context)
  endSitting(context, id, ending)
  addTestEnd(context.ledger, id, context.now, ending, procedure)
  log(context, ending === 'abandoned' ? 'test-abandoned' : 'test-ended', { name })
  return id
}
