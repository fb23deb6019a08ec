import { type Level, LEVELS } from '../drills/question.ts'
import { type Skill, SKILLS } from '../drills/skills.ts'
import type { Drill } from '../games/drills.ts'
import type { PracticePlan } from './practice-plan.ts'
import type { Standard } from './standard.ts'
import type { SkillCount } from './tally.ts'

export type NextPlan = Omit<PracticePlan, 'seed'>

/** What to practise next, and why. */
export type Advice = (
  | { readonly why: 'first' }
  | { readonly why: 'weak'; readonly skill: Skill; readonly percent: number }
  | { readonly why: 'untried'; readonly skill: Skill }
  | { readonly why: 'slow'; readonly pace: number; readonly target: number }
  | { readonly why: 'onward' | 'keep-up' }
) & { readonly next: { readonly drill: Drill; readonly level: Level } | NextPlan }

export const FIRST_PLAN: NextPlan = {
  ...{ game: 'holdem-bonus', realCards: false, seats: 3, faults: 0 },
  ...{ level: 1, length: 3, unit: 'rounds' },
}

/** Procedure has none: it takes a whole round. */
const DRILL_FOR: Partial<Record<Skill, Drill>> = {
  ...{ hands: 'name-hand', payouts: 'settle', bonus: 'bonus' },
  ...{ chips: 'stack', rulings: 'ruling', pots: 'pot' },
}

/** Fewer marks than this say nothing yet. */
export const ENOUGH = 5

/** Where a skill falls short of the school's standard. */
export function shortOf(
  { skill, outOf, percent, ms }: SkillCount,
  { accuracy, seconds }: Standard,
): Record<'accuracy' | 'speed', boolean> {
  const counts = outOf >= ENOUGH
  return { accuracy: counts && percent < accuracy, speed: counts && ms > seconds[skill] * 1000 }
}

/** The most useful first. `last` is the trainee's latest sitting. */
export function adviceFor(
  skills: readonly SkillCount[],
  last: { readonly plan: NextPlan; readonly pace: number | null } | undefined,
  standard: Standard,
): Advice[] {
  const plan = last?.plan ?? FIRST_PLAN
  const { level } = plan
  function nextFor(skill: Skill): Advice['next'] {
    const drill = DRILL_FOR[skill]
    return drill ? { drill, level } : plan
  }
  const known = skills.filter(({ outOf }) => outOf >= ENOUGH)
  const weak = skills
    .filter((count) => shortOf(count, standard).accuracy)
    .sort((one, other) => one.percent - other.percent)
    .map(({ skill, percent }): Advice => ({ why: 'weak', skill, percent, next: nextFor(skill) }))
  const untried = SKILLS.filter(
    (skill) => DRILL_FOR[skill] && !known.some((each) => each.skill === skill),
  ).map((skill): Advice => ({ why: 'untried', skill, next: nextFor(skill) }))

  function atTheTable(): Advice[] {
    if (!last) return [{ why: 'first', next: plan }]
    const [target, harder] = [standard.roundsAnHour[plan.game], LEVELS.find((each) => each > level)]
    if (weak.some(({ next }) => next === plan)) return []
    if (last.pace !== null && last.pace < target)
      return [{ why: 'slow', pace: last.pace, target, next: plan }]
    if (!harder || weak.length > 0) return [{ why: 'keep-up', next: plan }]
    const busier = { seats: Math.max(plan.seats, 1 + 2 * harder), faults: harder === 2 ? 10 : 4 } as const
    return [{ why: 'onward', next: { ...plan, ...busier, level: harder, length: 10, unit: 'rounds' } }]
  }
  return [...weak.slice(0, 2), ...atTheTable(), ...untried].slice(0, 3)
}

export const READINESS = ['behind', 'under-way', 'ready', 'new'] as const
export type Readiness = (typeof READINESS)[number]

/** Ready is up to the standard in every skill, in speed and in pace. Behind is short of it in accuracy, or in the last test. */
export function readinessOf(
  skills: readonly SkillCount[],
  last: { readonly plan: Pick<NextPlan, 'game'>; readonly pace: number | null } | undefined,
  standard: Standard,
  failedLastTest = false,
): Readiness {
  const short = skills.filter(({ outOf }) => outOf >= ENOUGH).map((count) => shortOf(count, standard))
  if (failedLastTest || short.some(({ accuracy }) => accuracy)) return 'behind'
  if (skills.length === 0) return 'new'
  const keepsPace = last !== undefined && (last.pace ?? 0) >= standard.roundsAnHour[last.plan.game]
  const isQuick = keepsPace && !short.some(({ speed }) => speed)
  return isQuick && short.length === SKILLS.length ? 'ready' : 'under-way'
}
