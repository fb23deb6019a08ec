import type { z } from 'zod'
import type { Random } from '../base/random.ts'
import type { Refusal } from '../base/refusal.ts'
import type { Card } from '../cards/card.ts'
import type { Money } from '../money/money.ts'
import type { Booking } from './booking.ts'
import type { Fact, Step } from './entries.ts'
import type { Seat } from './seat.ts'
import type { Stakes } from './stakes.ts'

/** The types that go together in one game. */
export interface GameTypes {
  readonly id: string
  readonly rules: object
  readonly fact: Fact
  /** All that is known about a round, whatever the order in which it was keyed. */
  readonly felt: object
}

/** For each type of fact, its other keys in the order in which the ledger stores their values. */
export type FactLayouts<F extends Fact> = {
  readonly [Each in F as Each['type']]: readonly Exclude<keyof Each, 'type'>[]
}

/** What one seat has on one bet. Zero where it has declined, or is not playing. */
export interface Stake {
  readonly seat: Seat
  readonly bet: string
  readonly amount: Money
}

/** What a supervisor watches for while a round is being dealt. */
export interface Oversight<T extends GameTypes> {
  /** Every stake that is known so far. One whose decision has not been keyed is left out. */
  stakes(felt: T['felt']): Stake[]
  /** Whether this fact tells anyone how that stake will fare. */
  tellsOn(fact: T['fact'], stake: Stake, felt: T['felt']): boolean
  /** Whether this fact voids the round, or a seat. */
  voids(fact: T['fact'], felt: T['felt']): boolean
}

/** One thing that happened at the table, wherever among the entries it was keyed. */
export interface Happening<F extends Fact> {
  readonly facts: readonly F[]
  /** What it does to the felt. A ruling's is spelt out, as it went by the felt on which it was keyed. */
  readonly effects: readonly F[]
  /** The positions of the steps that said it, those since changed included. */
  readonly steps: readonly number[]
}

export interface OrderOfPlay<F extends Fact> {
  readonly keyed: 'at-showdown' | 'both-ways'
  readonly happenings: readonly Happening<F>[]
}

/** A round as it looks from across the room. */
export interface Glance {
  /** Those still in the hand. */
  readonly seats: readonly Seat[]
  readonly board: readonly Card[]
  readonly phase: string
  /** The seat that the dealer is waiting for. */
  readonly seat: Seat | null
}

export interface Naming {
  readonly seat: Seat
  readonly before: string | null
  readonly after: string | null
}

/** All that shifts, history, audit and the hosts know about a game. */
export interface Game<T extends GameTypes> {
  readonly id: T['id']
  /** Played against the house, with the tray's chips. */
  readonly banked: boolean
  /** The names of its bets, in the order of play. */
  readonly bets: readonly string[]
  readonly factSchema: z.ZodType<T['fact']>
  readonly factLayouts: Readonly<Record<string, readonly string[]>>
  /** The rules' keys and defaults as first released. An imported round's identity is spelt with them. */
  readonly firstRules: object
  /**
   * How the game was booked before each fix to its rules, oldest first. A settlement names its engine by
   * its place here, from 1, and today's `book` comes after the last.
   */
  readonly earlierEngines: readonly ((felt: T['felt']) => Booking)[]

  /** Fills in the defaults. */
  parseRules(input: unknown): T['rules']
  blankFelt(rules: T['rules']): T['felt']
  /** Writes a fact on the felt, in place. */
  record(felt: T['felt'], fact: T['fact']): void
  /** Whether any chips are down. Until then the table is between rounds. */
  hasBegun(felt: T['felt']): boolean
  /** Refuses a fact that cannot be keyed now. */
  check(felt: T['felt'], fact: T['fact']): void
  /** Why a legal fact still needs a supervisor, if it does. */
  objection(fact: T['fact'], stakes: Stakes, felt: T['felt']): Refusal | null
  readonly oversight: Oversight<T>
  glance(felt: T['felt']): Glance
  /** The fact as someone away from the table may see it, in a game with cards that a player must not learn of. */
  hide?(fact: T['fact'], felt: T['felt']): T['fact']
  /** What the fact is about, where a later fact about the same thing changes it. */
  subjectOf(fact: T['fact']): string | null
  /** The round as it was played, where that is not the order in which it was keyed. */
  orderOfPlay?(rules: T['rules'], steps: readonly Step<T['fact']>[]): OrderOfPlay<T['fact']> | null
  /** How the fact changes a seat's name, where a player takes theirs away or brings it back. */
  naming?(fact: T['fact']): Naming | null
  /** What follows from knowing who is in a seat. `isTheirs` says whether a name is that player's. */
  recognise?(felt: T['felt'], seat: Seat, isTheirs: (name: string) => boolean): T['fact'][]
  /** Takes a seat's bets off, in a game where they are placed anew each round and can be repeated. */
  sitOut?(seat: Seat): T['fact']
  /** Refuses a felt that lacks a needed fact. */
  book(felt: T['felt']): Booking
  /** The share of a stake on this bet that the house expects to keep, counting the bets that follow from it. */
  edgeOn(bet: string, rules: T['rules']): number
  /** For a game whose chips stay on the table between rounds. */
  readonly carryOver?: {
    /** The next round's first entry, which starts with an `opening` fact and is beyond undo. */
    opening(previous: T['felt'] | null): T['fact'][]
    /** Facts that bring a later opening into line with a correction. */
    amends(original: T['felt'], corrected: T['felt']): T['fact'][]
  }
  /** Reads a round file's round, without its `id`, `game` and `rules`. */
  parseRound(round: Record<string, unknown>, rules: T['rules']): T['fact'][]
  makeRound(felt: T['felt']): Record<string, unknown>
  /** Plays the round out at random, for `demo`. Returns what the dealer keyed. */
  simulate(felt: T['felt'], seats: readonly Seat[], stakes: Stakes, random: Random): Step<T['fact']>[]
  /** What `settle --json` prints. */
  makeResult(felt: T['felt']): Record<string, unknown>
}

export function engineOf<T extends GameTypes>(game: Game<T>): number {
  return game.earlierEngines.length + 1
}
