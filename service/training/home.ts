import { SKILLS } from '#core/drills/skills.ts'
import { SKILL_OF } from '#core/games/drills.ts'
import { type Advice, adviceFor } from '#core/school/advice.ts'
import type { Standard } from '#core/school/standard.ts'
import { countOf, roundsAnHour, type SkillCount, skillsIn, type Tallied } from '#core/school/tally.ts'
import { type Attempt, latestAttempts } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { findPracticeRounds, findPractices, latestMarks, type Practice } from '#db/practices.ts'
import { readStandard } from '#db/school.ts'

export interface Sitting extends Pick<Practice, 'id' | 'at' | 'rounds' | 'test'> {
  readonly plan: Omit<Practice['plan'], 'seed'>
  readonly percent: number
  readonly pace: number | null
}

export interface Home {
  readonly standard: Standard
  readonly skills: readonly SkillCount[]
  readonly advice: readonly Advice[]
  readonly unfinished: readonly Sitting[]
  /** The latest first. */
  readonly sittings: readonly Sitting[]
}

/** A skill is judged by this many of its latest marks from drills, and as many from the practice table. */
const LATEST = 40

/** A round of pay first has up to seven seats, so it is timed by the call, as the practice table is. */
export function markOfAttempt({ topic, mistakes, ms, calls }: Attempt): Tallied {
  return {
    skill: SKILL_OF[topic?.drill ?? 'table'],
    ms: topic ? ms : ms / Math.max(calls, 1),
    mistake: mistakes[0],
  }
}

export function homeOf(ledger: Ledger, name: string): Home {
  const answers = latestAttempts(ledger, name, 400).map(markOfAttempt)
  const latest = [answers, latestMarks(ledger, name, 40)].flatMap((marks) =>
    SKILLS.flatMap((skill) => marks.filter((each) => each.skill === skill).slice(-LATEST)),
  )
  const [standard, skills] = [readStandard(ledger), skillsIn(latest)]
  const sittings = findPractices(ledger, 'ended', name).map((each) => sittingOf(ledger, each))
  const unfinished = findPractices(ledger, 'open', name).filter(({ again }) => again === null)
  return {
    ...{ standard, skills, sittings },
    advice: adviceFor(skills, sittings[0], standard),
    unfinished: unfinished.map((each) => sittingOf(ledger, each)),
  }
}

function sittingOf(ledger: Ledger, { id, at, plan, rounds, ms, test }: Practice): Sitting {
  const { game, realCards, seats, faults, level, length, unit } = plan
  const { percent } = countOf(findPracticeRounds(ledger, 'practice_id', id).flatMap(({ marks }) => marks))
  return {
    id,
    at,
    rounds,
    test,
    percent,
    pace: roundsAnHour(rounds, ms),
    plan: { game, realCards, seats, faults, level, length, unit },
  }
}
