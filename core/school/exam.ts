import { z } from 'zod'
import { Random } from '../base/random.ts'
import { keyOf } from '../drills/answers.ts'
import {
  type Ask,
  asksOf,
  type Drill,
  DRILLS,
  generate,
  type Question,
  type Recipe,
  type TableTerms,
} from '../games/drills.ts'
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
    error: 'from 1 to 200 questions',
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

/** An easy drill has only so many questions, so a long exam may have to repeat one. */
const MOST_DRAWS = 20

/** The same for every candidate, in the order of the drills. */
export function examRecipes(plan: ExamPlan, seed: number, table: TableTerms): Recipe[] {
  const [random, asked] = [new Random(seed), new Set<string>()]
  function fresh(drill: Drill, draws = MOST_DRAWS): Recipe {
    const recipe = chooseRecipe(random.below(2 ** 32), plan.level, drill)
    const question = JSON.stringify(generate(recipe, table))
    if (asked.has(question) && draws > 1) return fresh(drill, draws - 1)
    asked.add(question)
    return recipe
  }
  if (plan.sitting) return []
  return DRILLS.flatMap((drill) => Array.from({ length: plan.topics[drill] ?? 0 }, () => fresh(drill)))
}

/** Every call that some answer could lead to, since paper cannot wait for the first. */
export function asksOnPaper(question: Question): { ask: Ask; always: boolean }[] {
  const first = asksOf(question, {})
  const paths = first.flatMap((ask) => {
    const options = [...(ask.options ?? [])]
    const tries = ask.input === 'pick' ? [options] : options.map((option) => [option])
    return tries.map((said) => asksOf(question, { [keyOf(ask)]: said }))
  })
  const longest = paths.reduce((most, path) => (path.length > most.length ? path : most), first)
  return longest.map((ask) => ({ ask, always: first.some((each) => keyOf(each) === keyOf(ask)) }))
}

/** Which of those comes first on this paper, which second, and so on. */
export function orderOn(paper: number, seed: number, count: number): number[] {
  return new Random(seed + Math.imul(paper, 7919)).shuffled(Array.from({ length: count }, (_, nth) => nth))
}
