import type { Answers } from '../drills/answers.ts'
import type { Finding } from './procedure.ts'
import type { Scene } from './scene.ts'
import type { Ask, Fault, Ruling } from './terms.ts'

/** What can be wrong in a game, and what can be ruled. */
export interface Rulebook {
  readonly faults: readonly Fault[]
  readonly rulings: readonly Ruling[]
  /** The dealer holds cards too. */
  readonly banked: boolean
}

/** What a trainee who stops the game is asked, whether or not anything is wrong. */
export function asksOnStopping({ faults, rulings, banked }: Rulebook, { places }: Scene): Ask[] {
  const seats = places.map(({ seat }) => String(seat))
  return [
    { name: 'fault', input: 'choice', options: faults },
    { name: 'where', input: 'choice', options: banked ? [...seats, 'dealer'] : seats },
    { name: 'ruling', input: 'choice', options: rulings },
    { name: 'voids', input: 'pick', options: seats, after: ['ruling', 'void-seats'] },
  ]
}

export function rightStop({ fault, where, ruling, voids }: Finding): Answers {
  return {
    ...{ fault: [fault], where: [String(where)], ruling: [ruling] },
    ...(ruling === 'void-seats' && { voids: voids.map(String) }),
  }
}

export function judgeStop(
  finding: Finding,
  answers: Answers,
  { places }: Scene,
): 'fault-misnamed' | 'ruling' | undefined {
  const [fault, where, ruling] = ['fault', 'where', 'ruling'].map((key) => answers[key]?.[0])
  if (fault !== finding.fault || where !== String(finding.where)) return 'fault-misnamed'
  // To void every seat is as good as to void the round.
  const voids = ruling === 'void-round' ? places.map(({ seat }) => String(seat)) : answers.voids
  const isRight = voids
    ? voids.toSorted().join() === finding.voids.join() && voids.length > 0
    : ruling === finding.ruling
  return isRight ? undefined : 'ruling'
}
