import { attempt } from '#core/base/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import { type Notice, together } from './input-queue.ts'
import type { Keyboard, Move, Outcome, Terms } from './move.ts'
import { noticesOf } from './notices.ts'

/** All that a console shows. */
export interface Scene<T extends Terms> {
  readonly state: T['state']
  readonly round: T['round']
  readonly notice: Notice | null
}

/** The round as it would be with one more step. Refuses a step that cannot follow. */
export type RoundAfter<T extends Terms> = (round: T['round'], step: Step<T['fact']>) => T['round']

/** Offers only follow a refusal. */
const REHEARSED = new Set<string>([
  'state',
  'enter',
  'caution',
  'warning',
  'next',
  'spent',
  'offers',
] satisfies (keyof Outcome<Terms>)[])

/**
 * Where a move will end once its entry is saved, with nothing carried out. Undefined unless that scene is all that
 * comes of it: one entry, with no dialog and no end to the round.
 */
export function rehearse<T extends Terms>(
  keyboard: Keyboard<T>,
  after: RoundAfter<T>,
  start: Scene<T>,
  whole: Move<T>,
): Scene<T> | undefined {
  const outcomes: Outcome<T>[] = []
  const followed = (scene: Scene<T>): Scene<T> => ({
    ...scene,
    state: keyboard.follow(scene.state, scene.round),
  })

  function walk(before: Scene<T>, move: Move<T>): Scene<T> {
    const outcome = move(before.state, before.round)
    outcomes.push(outcome)
    const { state, enter, next = [], spent } = outcome
    let scene = state ? followed({ ...before, state }) : before
    if (enter) scene = followed({ ...scene, round: after(scene.round, enter) })
    const notice = noticesOf(keyboard, outcome, scene.round).reduce<Notice | null>(together, scene.notice)
    scene = next.reduce(walk, { ...scene, notice })
    return spent ? followed({ ...scene, state: { ...scene.state, ...spent } }) : scene
  }

  const end = attempt(() => walk(start, whole))
  if (!end.ok || outcomes.filter(({ enter }) => enter).length !== 1) return undefined
  return outcomes.some(doesMore) ? undefined : end.value
}

function doesMore(outcome: object): boolean {
  return Object.entries(outcome).some(([part, value]) => value && !REHEARSED.has(part))
}
