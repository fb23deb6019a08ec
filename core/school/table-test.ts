import { z } from 'zod'
import { LEVELS } from '../drills/question.ts'
import { type PracticeTable, practiceTableSchema } from './practice-plan.ts'
import { countOf, percentOf, type Tallied } from './tally.ts'

export const TEST_KINDS = ['questions', 'table', 'practice'] as const

/** What a test at the table is dealt in. */
export const TEST_GAME = 'holdem-bonus'

/** The practice table that a test starts with. */
export const TEST_TABLE: PracticeTable = { game: TEST_GAME, realCards: false, seats: 5, faults: 4 }

export const testPlanSchema = z
  .strictObject({
    kind: z.enum(TEST_KINDS),
    /** Questions, or rounds. */
    length: z.int().min(1).max(200),
    minutes: z.int().min(1).max(600),
    /** In per cent. */
    passMark: z.int().min(1).max(100),
    level: z.literal(LEVELS),
    seed: z.int().min(0).max(999_999),
    /** For a sitting at the practice table. */
    table: practiceTableSchema.optional(),
  })
  .refine(({ kind, table }) => kind !== 'practice' || table, { path: ['table'] })
export type TestPlan = z.infer<typeof testPlanSchema>

/** What a supervisor watches for at the real table. */
export const PROCEDURES = ['dealing', 'bets', 'announcing', 'order', 'chips'] as const
export const procedureSchema = z.record(z.enum(PROCEDURES), z.literal([0, 1, 2]))
export type Procedure = z.infer<typeof procedureSchema>

export type Ending = 'finished' | 'timed-out' | 'abandoned'

/** What a supervisor must allow during a test, since it could give an answer away or dodge a hand. */
export const LEAVES = ['screens', 'ruling', 'dealer', 'game'] as const
export type Leave = (typeof LEAVES)[number]

export interface Score {
  readonly right: number
  readonly outOf: number
  readonly percent: number
  readonly procedurePercent: number | null
  readonly passed: boolean
}

interface Sitting {
  readonly at: number
  readonly plan: TestPlan
  readonly endedAt: number | null
  readonly ending: Ending | null
  readonly procedure: Procedure | null
}

/** An excused answer is struck out, unless it is a round that there was still time to deal again. */
function isStruck(test: Sitting, { excusedAt }: { excusedAt: number | null }): boolean {
  if (excusedAt === null) return false
  return test.plan.kind === 'questions' || excusedAt > Math.min(test.endedAt ?? Infinity, deadlineOf(test))
}

/** The questions or rounds that have had their turn. */
export function countDone(test: Sitting, answers: readonly { excusedAt: number | null }[]): number {
  return answers.filter((answer) => answer.excusedAt === null || isStruck(test, answer)).length
}

/** What was not reached counts as wrong. */
export function scoreOf(
  test: Sitting,
  answers: readonly { right: boolean; excusedAt: number | null }[],
): Score {
  const right = answers.filter((answer) => answer.right && answer.excusedAt === null).length
  const { plan, ending, procedure } = test
  const struck = answers.filter((answer) => isStruck(test, answer))
  const outOf = plan.length - struck.length
  const percent = percentOf(right, outOf)
  const marks = procedure && Object.values<number>(procedure).reduce((all, mark) => all + mark)
  const procedurePercent = marks === null ? null : percentOf(marks, 2 * PROCEDURES.length)
  const complete = ending === 'finished' || ending === 'timed-out'
  return {
    right,
    outOf,
    percent,
    procedurePercent,
    passed: complete && Math.min(percent, procedurePercent ?? 100) >= plan.passMark,
  }
}

/**
 * The calls, the order and the rulings must each reach the pass mark, or a few missed faults would be lost among many
 * right calls. The lower of the last two is the procedure's mark. `marks` are of whole rounds: the rest count as all wrong.
 */
export function scoreOfSitting({ plan, ending }: Sitting, marks: readonly Tallied[], rounds: number): Score {
  const [order, rulings] = [
    marks.filter(({ skill }) => skill === 'procedure'),
    marks.filter(({ skill }) => skill === 'rulings'),
  ]
  const calls = countOf(marks.filter((mark) => !order.includes(mark) && !rulings.includes(mark)))
  const right = rounds > 0 ? calls.right : 0
  const outOf = Math.ceil((calls.outOf * plan.length) / Math.max(rounds, 1))
  // Where everyone folds there is nothing to call.
  const percent = outOf > 0 ? percentOf(right, outOf) : percentOf(rounds, plan.length)
  const procedurePercent = Math.min(
    countOf(order).percent,
    rulings.length > 0 ? countOf(rulings).percent : 100,
  )
  const passed =
    ending !== null && ending !== 'abandoned' && Math.min(percent, procedurePercent) >= plan.passMark
  return { right, outOf, percent, procedurePercent, passed }
}

/** Up to the last answer, since the supervisor's marking is not the trainee's time. A test that ran out took all of it. */
export function timeTaken(test: {
  at: number
  plan: TestPlan
  ending: Ending | null
  endedAt: number | null
  answers: readonly { at: number }[]
}): number {
  const toItsEnd = test.plan.kind === 'practice' || test.ending === 'timed-out'
  const end = toItsEnd ? test.endedAt : test.answers.at(-1)?.at
  return Math.min(end ?? test.at, deadlineOf(test)) - test.at
}

export function deadlineOf({ at, plan }: { at: number; plan: TestPlan }): number {
  return at + Math.round(plan.minutes * 60_000)
}

export function isTimeUp(test: { at: number; plan: TestPlan }, now: number): boolean {
  return now >= deadlineOf(test)
}
