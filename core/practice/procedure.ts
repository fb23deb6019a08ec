import type { Card } from '../cards/card.ts'
import type { Holder } from '../device/camera.ts'
import { type Answers, keyOf } from '../drills/answers.ts'
import type { Skill } from '../drills/skills.ts'
import { magnitude, type Money, sum } from '../money/money.ts'
import type { Seat } from '../round/seat.ts'
import type { Scene } from './scene.ts'
import type { Ask, Duty, Fault, Hint, Ruling } from './terms.ts'

/** What was wrong with some calls. The kind is a `Lapse`, or one that the drills know. */
export interface Miscall {
  readonly mistake: string
  readonly overpaid?: Money
  readonly underpaid?: Money
}

/** What a right dealer does next, and what then follows at the table. */
export type Due =
  | { readonly type: 'duty'; readonly duty: Duty; readonly done: () => void }
  | {
      readonly type: 'seat'
      /** Any one of them will do. */
      readonly hints: readonly Extract<Hint, { seat: Seat }>[]
      /** Needless now, and no mistake either. */
      readonly harmless?: Duty
      readonly done: (seat: Seat) => void
    }
  | {
      readonly type: 'calls'
      readonly skill: Skill
      readonly asks: readonly Ask[]
      readonly right: Answers
      readonly judge: (answers: Answers) => Miscall | null
      readonly done: () => void
    }
  | {
      readonly type: 'cards'
      readonly holder: Holder
      readonly count: number
      readonly done: (card: Card) => void
    }

/** A staged fault, as it is rightly called. */
export interface Finding {
  readonly fault: Fault
  readonly where: Seat | 'dealer'
  readonly ruling: Ruling
  readonly voids: readonly Seat[]
}

export interface LiveFault extends Finding {
  /** It lies in the circles, and can be noticed until the dealer's next duty. Any other must be stopped at once. */
  readonly keeps: boolean
  readonly putRight: () => void
}

/** One round of a game as the trainee deals it. It changes in place, and only ever goes the right way. */
export interface Procedure<Fact = unknown> {
  readonly scene: Scene
  /** What has happened so far, as the table would have it keyed. */
  readonly facts: readonly Fact[]
  fault: LiveFault | null
  /** Null once the table has been swept. */
  due(): Due | null
}

/** A call with one right answer, of which any other is the same mistake. */
export function plainCall(skill: Skill, ask: Ask, right: string[], mistake: string, done: () => void): Due {
  const key = keyOf(ask)
  const judge = (answers: Answers): Miscall | null =>
    answers[key]?.toSorted().join() === right.toSorted().join() ? null : { mistake }
  return { type: 'calls', skill, asks: [ask], right: { [key]: right }, judge, done }
}

/** Apart, so that two opposite slips do not cancel out. A difference above zero is an overpayment. */
export function paidWrongly(differences: readonly Money[]): Pick<Miscall, 'overpaid' | 'underpaid'> {
  return {
    overpaid: sum(differences.filter((each) => each > 0)),
    underpaid: magnitude(sum(differences.filter((each) => each < 0))),
  }
}
