import { Random } from '../base/random.ts'
import type { Level } from '../drills/question.ts'
import {
  CURES,
  type Drill,
  HARD_CASES,
  type MistakeKind,
  type Recipe,
  TEST_DRILLS,
  type Topic,
} from '../games/drills.ts'

const HARD_SHARE: Readonly<Record<Level, number>> = { 1: 0.25, 2: 0.7, 3: 1 }

export interface PastAnswer {
  /** Null for a round at the real table. */
  readonly topic: Topic | null
  readonly mistakes: readonly MistakeKind[]
}

/** Each topic once for each right answer that it still takes to cool: three after a miss, six at most. `past` is oldest first. */
export function hotTopics(past: readonly PastAnswer[]): Topic[] {
  const heat = new Map<string, { topic: Topic; owed: number }>()
  function warm(topic: Topic, by: number): void {
    const key = `${topic.drill} ${topic.hard}`
    heat.set(key, { topic, owed: Math.max(0, Math.min(6, (heat.get(key)?.owed ?? 0) + by)) })
  }
  for (const { topic, mistakes } of past) {
    if (topic && (mistakes.length === 0 || topic.hard !== 'plain')) warm(topic, mistakes.length > 0 ? 3 : -1)
    else for (const kind of new Set(mistakes)) warm(CURES[kind], 3)
  }
  return [...heat.values()].flatMap(({ topic, owed }) => Array<Topic>(owed).fill(topic))
}

/** The next question of one drill, or of any `among` these. About half of them go back to a hot topic while there is one. */
export function chooseRecipe(
  seed: number,
  level: Level,
  drill: Drill | null,
  hot: readonly Topic[] = [],
  among: readonly Drill[] = TEST_DRILLS,
): Recipe {
  const random = new Random(seed)
  const due = hot.filter((topic) => (drill ? topic.drill === drill : among.includes(topic.drill)))
  const chosen = drill ?? random.pick(among)
  const { kinds, share = HARD_SHARE[level] } = HARD_CASES[chosen]
  const hard = random.chance(share) ? random.pick(kinds) : 'plain'
  const topic = due.length > 0 && random.chance(0.5) ? random.pick(due) : { drill: chosen, hard }
  return { ...topic, level, seed: random.below(2 ** 32) }
}

/** A test goes through the drills in turn, and takes no notice of who is sitting it. */
export function testRecipe(seed: number, level: Level, index: number): Recipe {
  return chooseRecipe(Math.imul(seed, 7919) + index, level, TEST_DRILLS[index % TEST_DRILLS.length] ?? null)
}
