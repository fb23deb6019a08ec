import type { Pile } from '#core/drills/piles.ts'
import type { AskFor, CallStop, HardCases, Situation } from '#core/drills/question.ts'
import type { Money } from '#core/money/money.ts'
import type { Fact, Irregularity } from '../play/facts.ts'
import type { Rules } from '../play/rules.ts'
import type { HardKind } from './hard-deals.ts'

export const DRILLS = ['name-hand', 'who-wins', 'bonus', 'settle', 'cut', 'ruling'] as const
/** These came after the tests were released, and are in none. */
export const CHIP_DRILLS = ['stack', 'change'] as const
export type Drill = (typeof DRILLS | typeof CHIP_DRILLS)[number]

export interface Topic {
  readonly drill: Drill
  readonly hard: HardKind
}

const READING: HardKind[] = ['kicker', 'board-plays', 'counterfeit', 'three-pairs', 'wheel', 'close-flush']

export const HARD_CASES: Readonly<Record<Drill, HardCases<HardKind>>> = {
  'name-hand': { kinds: READING },
  'who-wins': { kinds: READING },
  // Most hands win no Bonus, and a drill of those would teach little.
  bonus: { kinds: ['bonus', 'bonus', 'bonus-on-loss'], share: 0.85 },
  settle: { kinds: [...READING, 'ante-push', 'ante-push', 'bonus-on-loss', 'bonus', 'awkward-stakes'] },
  cut: { kinds: ['plain'] },
  ruling: { kinds: ['plain'] },
  stack: { kinds: ['plain'] },
  change: { kinds: ['plain'] },
}

/** The drill `table` is a real round, answered before it was paid. */
export interface Question extends Situation<
  { id: 'holdem-bonus'; rules: Rules; fact: Fact },
  Drill | 'table'
> {
  /** The payout to cut, or the bet that a player wants change for. */
  readonly amount?: Money
  /** The chips to read, to colour up or to change. */
  readonly pile?: Pile
  readonly report?: Irregularity
  /** Of a real round that was called one seat at a time. Without them, it was called as a whole. */
  readonly stops?: readonly CallStop[]
}

export type AskName =
  | 'dealer-hand'
  | 'hand'
  | 'five'
  | 'outcome'
  | 'ante'
  | 'motion'
  | 'bonus-motion'
  | 'bonus'
  | 'main'
  | 'chips'
  | 'worth'
  | 'colour-up'
  | 'change'
  | 'verdict'
  | 'voids'
export type Ask = AskFor<AskName>
