import { known } from '#core/base/invariant.ts'
import type { MistakeKind } from '#core/games/drills.ts'
import { type Readiness, readinessOf } from '#core/school/advice.ts'
import { percentOf } from '#core/school/tally.ts'
import {
  type Answer,
  findAnswers,
  latestAttempts,
  mistakeCounts,
  traineeNames,
  type TraineeTotals,
  traineeTotals,
} from '#db/answers.ts'
import { allClasses } from '#db/classes.ts'
import type { Ledger } from '#db/ledger.ts'
import { readClassList } from '#db/school.ts'
import { findTests } from '#db/table-tests.ts'
import { type Home, homeOf } from './home.ts'
import { type PaidByUnit, paidByUnit } from './paid-wrongly.ts'
import { resultOf, type ScoredTest } from './results.ts'

type TestSummary = Omit<ScoredTest, 'answers'>

export interface Trainee extends TraineeTotals, PaidByUnit {
  readonly name: string
  readonly percent: number | null
  readonly weakest: MistakeKind | null
  readonly lastTest: TestSummary | null
}

export interface Progress extends Trainee {
  readonly overTime: readonly { at: number; percent: number; seconds: number }[]
  readonly mistakes: ReturnType<typeof mistakeCounts>
  readonly misses: readonly Answer[]
  readonly tests: readonly TestSummary[]
}

const RECENT = 100
const CHART_POINTS = 30

function endedTests(ledger: Ledger, name: string, limit: number): TestSummary[] {
  const tests = findTests(ledger, 'name', name).filter(({ ending }) => ending)
  return tests.slice(0, limit).map((test) => ({ ...test, score: resultOf(ledger, test).score }))
}

function traineeOf(ledger: Ledger, name: string): Trainee {
  const totals = known(traineeTotals(ledger, name))
  // By recent answers only, so that a fault that has been cured stops being the weakest.
  const recent = latestAttempts(ledger, name, RECENT).flatMap(({ mistakes }) => [...new Set(mistakes)])
  const count = (kind: MistakeKind): number => recent.filter((each) => each === kind).length
  return {
    ...{ name, ...totals, ...paidByUnit(ledger, name) },
    percent: totals.answered ? percentOf(totals.right, totals.answered) : null,
    weakest: [...new Set(recent)].sort((one, other) => count(other) - count(one))[0] ?? null,
    lastTest: endedTests(ledger, name, 1)[0] ?? null,
  }
}

/** How a trainee is doing lately, in drills and at the practice table. */
export interface InClass extends Trainee {
  readonly readiness: Readiness
  readonly skills: Home['skills']
  /** Of their latest sitting. */
  readonly pace: number | null
}

function inClass(ledger: Ledger, name: string): InClass {
  const { skills, sittings, standard } = homeOf(ledger, name)
  const [last] = sittings
  const trainee = traineeOf(ledger, name)
  const failed = trainee.lastTest?.ending !== 'abandoned' && trainee.lastTest?.score.passed === false
  return {
    ...trainee,
    skills,
    pace: last?.pace ?? null,
    readiness: readinessOf(skills, last, standard, failed),
  }
}

export function classOf(ledger: Ledger): InClass[] {
  const members = allClasses(ledger).flatMap((each) => each.members)
  return [...new Set([...readClassList(ledger), ...traineeNames(ledger), ...members])].map((name) =>
    inClass(ledger, name),
  )
}

export function progressOf(ledger: Ledger, name: string): Progress {
  const attempts = latestAttempts(ledger, name, 3000)
  const size = Math.max(5, Math.ceil(attempts.length / CHART_POINTS))
  const overTime = Array.from({ length: Math.ceil(attempts.length / size) }, (_, index) => {
    // The last point looks back over a full batch, so that one answer cannot swing it.
    const batch = attempts.slice(0, (index + 1) * size).slice(-size)
    const total = (key: 'ms' | 'calls'): number => batch.reduce((all, attempt) => all + attempt[key], 0)
    const right = batch.filter(({ mistakes }) => mistakes.length === 0).length
    return {
      at: known(batch.at(-1)).at,
      percent: percentOf(right, batch.length),
      seconds: Math.round(total('ms') / total('calls') / 100) / 10,
    }
  })
  return {
    ...traineeOf(ledger, name),
    overTime,
    mistakes: mistakeCounts(ledger, name),
    misses: findAnswers(ledger, 'misses', name),
    tests: endedTests(ledger, name, 20),
  }
}
