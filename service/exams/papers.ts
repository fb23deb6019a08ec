import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { type Answers, LONGEST_ANSWER_MS } from '#core/drills/answers.ts'
import { generate, mistakesIn, type Question, type Recipe } from '#core/games/drills.ts'
import { type ExamPlan, NO_TABLE, orderOn, paperPlan } from '#core/school/exam.ts'
import { deadlineOf, isTimeUp } from '#core/school/table-test.ts'
import { addAnswer, turnsOf } from '#db/answers.ts'
import { addPaper, type Exam, extraMinutes, findExams, papersOf } from '#db/exams.ts'
import type { Ledger } from '#db/ledger.ts'
import { knownName } from '#db/people.ts'
import { readSettings } from '#db/settings.ts'
import { addTest, findTests } from '#db/table-tests.ts'
import type { Context } from '../calls/handler.ts'
import { startPractice } from '../practice/sitting.ts'
import { type TestInProgress, withProgress } from '../training/tests.ts'

export type Standing = 'not-started' | 'sitting' | 'finished' | 'time-up'

/** One candidate's place in an exam. It holds no answer and no mark. */
export interface Candidate {
  readonly name: string
  readonly standing: Standing
  readonly answered: number
  readonly extraMinutes: number
  /** By the host's clock, which no device's can stretch. */
  readonly msLeft: number
  /** The test that is their paper, and its sitting at the practice table. */
  readonly test: number | null
  readonly practice: number | null
}

export interface Paper extends Candidate {
  readonly exam: number
  readonly plan: ExamPlan
  readonly closed: boolean
  readonly question: Question | null
}

export interface Whose {
  readonly exam: number
  readonly name: string
}

export function examNumbered(ledger: Ledger, id: number): Exam {
  return findExams(ledger, 'id', id)[0] ?? refuse('exam.unknown')
}

/** The furthest on come first, so that of two candidates who were merged, the one who sat it counts. */
export function testsOf(ledger: Ledger, exam: Exam, name?: string): TestInProgress[] {
  return papersOf(ledger, exam.id, name)
    .flatMap((id) => findTests(ledger, 'id', id))
    .map((test) => withProgress(ledger, test))
    .sort((one, other) => other.answered - one.answered)
}

export function candidateOf(ledger: Ledger, now: number, exam: Exam, name: string): Candidate {
  const extra = extraMinutes(ledger, exam.id, name)
  const [test] = testsOf(ledger, exam, name)
  return {
    ...{ name, extraMinutes: extra, standing: standingOf(test, now), answered: test?.answered ?? 0 },
    msLeft: test ? Math.max(0, deadlineOf(test) - now) : (exam.plan.minutes + extra) * 60_000,
    test: test?.id ?? null,
    practice: test?.practice ?? null,
  }
}

function standingOf(test: TestInProgress | undefined, now: number): Standing {
  if (!test) return 'not-started'
  if (test.answered >= test.plan.length) return 'finished'
  return test.ending !== null || isTimeUp(test, now) ? 'time-up' : 'sitting'
}

export function find(ledger: Ledger, now: number, whose: Whose): [Exam, Candidate] {
  const [exam, name] = [examNumbered(ledger, whose.exam), knownName(ledger, whose.name)]
  if (!exam.candidates.includes(name)) refuse('exam.not-a-candidate', { name })
  return [exam, candidateOf(ledger, now, exam, name)]
}

function nextRecipe({ recipes, seed }: Exam, { test, answered }: Candidate): Recipe {
  return known(recipes[known(orderOn(known(test), seed, recipes.length)[answered])])
}

export function paperOf({ ledger, now }: Context, whose: Whose): Paper {
  const [exam, candidate] = find(ledger, now, whose)
  const asks = candidate.standing === 'sitting' && !exam.plan.sitting
  return {
    ...{ ...candidate, exam: exam.id, plan: exam.plan, closed: exam.closedAt !== null },
    question: asks ? generate(nextRecipe(exam, candidate), readSettings(ledger, exam.settingsId)) : null,
  }
}

/** The clock starts once, however often this is asked for. */
export function startPaper(context: Context, whose: Whose): void {
  const { ledger, now } = context
  const [exam, { name, standing }] = find(ledger, now, whose)
  if (exam.closedAt !== null) refuse('exam.closed')
  if (standing !== 'not-started') return
  const { by, settingsId, seed } = exam
  const plan = paperPlan(exam.plan)
  const test = addTest(ledger.at(NO_TABLE), { at: now, name, by, settingsId, plan })
  addPaper(ledger, exam.id, test)
  const { table, level, length } = plan
  if (table)
    startPractice(context, {
      name,
      settingsId,
      test,
      again: null,
      plan: { ...table, level, length, seed, unit: 'rounds' },
    })
}

export function answerPaper(
  { ledger, now }: Context,
  { index, answers, ...whose }: Whose & { index: number; answers: Answers },
): void {
  const [exam, candidate] = find(ledger, now, whose)
  const { name, standing, answered, test } = candidate
  if (exam.closedAt !== null) refuse('exam.closed')
  if (test === null || exam.plan.sitting) refuse('exam.not-started')
  if (standing === 'time-up') refuse('exam.time-up')
  if (standing === 'finished' || index !== answered) refuse('stale')
  const recipe = nextRecipe(exam, candidate)
  const question = generate(recipe, readSettings(ledger, exam.settingsId))
  const since = turnsOf(ledger, test).at(-1)?.at ?? known(findTests(ledger, 'id', test)[0]).at
  addAnswer(ledger, {
    ...{ at: now, name, round: null, test, question, answers },
    ms: Math.min(Math.max(0, now - since), LONGEST_ANSWER_MS),
    topic: { drill: recipe.drill, hard: recipe.hard },
    mistakes: mistakesIn(question, answers),
  })
}
