import { generate, type Question } from '#core/games/drills.ts'
import { type ExamPlan, lengthOf, orderOn } from '#core/school/exam.ts'
import type { Score } from '#core/school/table-test.ts'
import type { Exam } from '#db/exams.ts'
import type { Ledger } from '#db/ledger.ts'
import { readSettings } from '#db/settings.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { dayOf } from '#locales/wording/day.ts'
import { resultOf } from '../training/results.ts'
import { type Candidate, candidateOf, examNumbered, testsOf } from './papers.ts'

export interface Missed {
  /** Its number on the printed paper. */
  readonly number: number
  readonly question: Question
  readonly wrong: number
  readonly outOf: number
  /** The id of one wrong answer to it. */
  readonly answer: number
}

export interface ClassResults {
  readonly id: number
  readonly at: number
  readonly by: string
  readonly plan: ExamPlan
  readonly closedAt: number | null
  /** A score is null until the exam is closed, and for one who was absent. */
  readonly candidates: readonly (Candidate & { readonly score: Score | null })[]
  /** The most missed first. */
  readonly missed: readonly Missed[]
}

const MOST_MISSED = 10

export function questionsOf(ledger: Ledger, { recipes, settingsId }: Exam): Question[] {
  return recipes.map((recipe) => generate(recipe, readSettings(ledger, settingsId)))
}

export function classResults(ledger: Ledger, now: number, id: number): ClassResults {
  const exam = examNumbered(ledger, id)
  const { at, by, plan, closedAt, seed } = exam
  const results = closedAt === null ? [] : testsOf(ledger, exam).map((test) => resultOf(ledger, test))
  const given = results.flatMap((paper) => {
    const order = orderOn(paper.id, seed, lengthOf(plan))
    return paper.answers
      .map((answer, nth) => ({ answer, place: order[nth] }))
      .filter(({ answer }) => !answer.excused)
  })
  const missed = Array.from({ length: lengthOf(plan) }, (_, place): Missed[] => {
    const answers = given.filter((each) => each.place === place).map(({ answer }) => answer)
    const wrong = answers.filter(({ right }) => !right)
    return wrong.slice(0, 1).map(({ id: answer, question }) => ({
      number: place + 1,
      question,
      answer,
      wrong: wrong.length,
      outOf: answers.length,
    }))
  })
  return {
    ...{ id, at, by, plan, closedAt },
    candidates: exam.candidates.map((name) => ({
      ...candidateOf(ledger, now, exam, name),
      score: results.find((each) => each.name === name)?.score ?? null,
    })),
    missed: missed
      .flat()
      .sort((one, other) => other.wrong - one.wrong)
      .slice(0, MOST_MISSED),
  }
}

/** For a workbook. */
export function resultRows(
  t: Translate,
  { at, plan, candidates, missed }: ClassResults,
): (string | number | null)[][] {
  return [
    [plan.name, dayOf(at)],
    [t('test.passMark'), plan.passMark],
    [],
    [
      t('common.name'),
      t('test.score'),
      t('exam.outOf'),
      '%',
      t('test.procedure'),
      t('test.verdict'),
      t('exam.extra'),
    ],
    ...candidates.map(({ name, score, extraMinutes }) => [
      name,
      ...[score?.right, score?.outOf, score?.percent, score?.procedurePercent].map(
        (figure) => figure ?? null,
      ),
      t(score ? (score.passed ? 'exam.passed' : 'exam.failed') : 'exam.absent'),
      extraMinutes || null,
    ]),
    ...(missed.length > 0
      ? [[], [t('exam.mostMissed'), t('exam.number'), t('exam.wrong'), t('exam.outOf')]]
      : []),
    ...missed.map(({ number, question, wrong, outOf }) => [
      t(`drill.${question.drill}`),
      number,
      wrong,
      outOf,
    ]),
  ]
}
