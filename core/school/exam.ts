import { z } from 'zod'
import { Random } from '../base/random.ts'
import { DRILLS, type Recipe } from '../games/drills.ts'
import { nameSchema } from '../round/name.ts'
import { chooseRecipe } from './choose.ts'
import { practiceTableSchema } from './practice-plan.ts'
import { type TestPlan, testPlanSchema } from './table-test.ts'

/** An exam's papers are tests that no table holds, so that a whole class can sit at once. */
export const NO_TABLE = 0

const { length, minutes, passMark, level } = testPlanSchema.shape

export const examPlanSchema = z
  .strictObject({
    name: nameSchema,
    ...{ minutes, passMark, level },
    /** How many questions of each drill. */
    topics: z.partialRecord(z.enum(DRILLS), z.int().min(0).max(200)),
    /** In place of questions. */
    sitting: practiceTableSchema.extend({ rounds: length }).nullable().default(null),
  })
  .refine((plan) => length.safeParse(lengthOf(plan)).success, {
    path: ['topics'],
    message: 'from 1 to 200 questions',
  })
export type ExamPlan = z.infer<typeof examPlanSchema>

export function lengthOf({
  topics,
  sitting,
}: {
  topics: Partial<Record<string, number>>
  sitting: { rounds: number } | null
}): number {
  return sitting?.rounds ?? Object.values(topics).reduce<number>((all, count = 0) => all + count, 0)
}

/** Its seed is the exam's secret, and is left out. */
export function paperPlan(plan: ExamPlan): TestPlan {
  const terms = {
    length: lengthOf(plan),
    minutes: plan.minutes,
    passMark: plan.passMark,
    level: plan.level,
    seed: 0,
  }
  if (!plan.sitting) return { ...terms, kind: 'questions' }
  const { game, realCards, seats, faults } = plan.sitting
  return { ...terms, kind: 'practice', table: { game, realCards, seats, faults } }
}

/** The same for every candidate, in the order of the drills. */
export function examRecipes(plan: ExamPlan, seed: number): Recipe[] {
  const random = new Random(seed)
  const drills = plan.sitting
    ? []
    : DRILLS.flatMap((drill) => Array<typeof drill>(plan.topics[drill] ?? 0).fill(drill))
  return drills.map((drill) => chooseRecipe(random.below(2 ** 32), plan.level, drill))
}

/** Which of those comes first on this paper, which second, and so on. */
export function orderOn(paper: number, seed: number, count: number): number[] {
  return new Random(seed + Math.imul(paper, 7919)).shuffled(Array.from({ length: count }, (_, nth) => nth))
}
