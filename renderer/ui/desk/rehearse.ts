import { attempt } from '#core/base/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import type { Keyboard, Move, Outcome, Terms } from './move.ts'

/** All that a console shows. */
export interface Scene<T extends Terms> {
  readonly state: T['state']
  readonly round: T['round']
}

/** The round as it would be with one more step. Refuses a step that cannot follow. */
export type RoundAfter<T extends Terms> = (round: T['round'], step: Step<T['fact']>) => T['round']

/** Offers only follow a refusal. */
const REHEARSED = new Set<string>([
  'state',
  'enter',
  'next',
  'spent',
  'offers',
] satisfies (keyof Outcome<Terms>)[])

/**
 * Where a move will end once its entry is saved, with nothing carried out. Undefined unless that scene is all that
 * comes of it: one entry, and no word to the dealer.
 */
export function rehearse<T extends Terms>(
  { follow, remark }: Keyboard<T>,
  after: RoundAfter<T>,
  start: Scene<T>,
  whole: Move<T>,
): Scene<T> | undefined {
  const outcomes: Outcome<T>[] = []
  const at = (state: T['state'], round: T['round']): Scene<T> => ({ state: follow(state, round), round })

  function walk(scene: Scene<T>, move: Move<T>): Scene<T> {
    const outcome = move(scene.state, scene.round)
    outcomes.push(outcome)
    const { state, enter, next = [], spent } = outcome
    const held = state ? at(state, scene.round) : scene
    const end = next.reduce(walk, enter ? at(held.state, after(held.round, enter)) : held)
    return spent ? at({ ...end.state, ...spent }, end.round) : end
  }

  const end = attempt(() => walk(start, whole))
  if (!end.ok || outcomes.filter(({ enter }) => enter).length !== 1) return undefined
  return outcomes.some(doesMore) || remark(end.value.round) ? undefined : end.value
}

function doesMore(outcome: object): boolean {
  return Object.entries(outcome).some(([part, value]) => value && !REHEARSED.has(part))
}
