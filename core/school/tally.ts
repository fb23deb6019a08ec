import { type Skill, SKILLS } from '../drills/skills.ts'
import { type Drill, type Mistake, SKILL_OF } from '../games/drills.ts'
import { type Money, sum, ZERO } from '../money/money.ts'
import type { Mark } from '../practice/marking.ts'
import { paidWrongly } from '../practice/procedure.ts'

/** Rounds down, so that a score short of a pass mark, or of 100, never shows as that mark. */
export function percentOf(right: number, outOf: number): number {
  return outOf > 0 ? Math.floor((100 * right) / outOf) : 0
}

export interface Count {
  readonly right: number
  readonly outOf: number
  readonly percent: number
}

export interface SkillCount extends Count {
  readonly skill: Skill
  /** The mean, for one mark. */
  readonly ms: number
}

/** How a sitting went, or a set of drills. */
export interface Tally extends Count {
  /** Those that came up. */
  readonly skills: readonly SkillCount[]
  readonly overpaid: Money
  readonly underpaid: Money
  readonly faults: Readonly<Record<'staged' | 'caught' | 'falseAlarms', number>>
}

export type Tallied = Omit<Mark, 'act'>

export function countOf(marks: readonly Tallied[]): Count {
  const right = marks.filter(({ mistake }) => !mistake).length
  return { right, outOf: marks.length, percent: percentOf(right, marks.length) }
}

export function skillsIn(marks: readonly Tallied[]): SkillCount[] {
  return SKILLS.flatMap((skill) => {
    const own = marks.filter((each) => each.skill === skill)
    const ms = own.reduce((all, each) => all + each.ms, 0)
    return own.length > 0 ? { skill, ...countOf(own), ms: Math.round(ms / own.length) } : []
  })
}

export function tallyOf(marks: readonly Tallied[]): Tally {
  const staged = marks.filter(({ finding }) => finding)
  return {
    ...countOf(marks),
    skills: skillsIn(marks),
    overpaid: sum(marks.map(({ overpaid = ZERO }) => overpaid)),
    underpaid: sum(marks.map(({ underpaid = ZERO }) => underpaid)),
    faults: {
      staged: staged.length,
      caught: staged.filter(({ mistake }) => mistake !== 'fault-missed' && mistake !== 'fault-misnamed')
        .length,
      falseAlarms: marks.filter(({ mistake }) => mistake === 'false-alarm').length,
    },
  }
}

/** A question is one mark, however many calls it has. */
export function markOfAnswer(drill: Drill | 'table', mistakes: readonly Mistake[], ms: number): Tallied {
  const differences = mistakes.flatMap(({ difference }) => difference ?? [])
  return { skill: SKILL_OF[drill], ms, mistake: mistakes[0]?.kind, ...paidWrongly(differences) }
}

export function roundsAnHour(rounds: number, ms: number): number | null {
  return rounds > 0 && ms > 0 ? Math.floor((rounds * 3_600_000) / ms) : null
}
