import type { z } from 'zod'
import type { Card } from '../cards/card.ts'
import type { HandName } from '../cards/hand.ts'
import type { Money } from '../money/money.ts'
import type { Refusal } from '../refusal.ts'
import type { Seat } from '../table/seat.ts'
import type { Settings } from '../table/settings.ts'
import type { Random } from '../random.ts'
import type { Step } from './entries.ts'

export const GAME_IDS = ['holdem-bonus', 'indian-poker'] as const
export type GameId = (typeof GAME_IDS)[number]

export const OUTCOMES = ['win', 'lose', 'tie', 'fold', 'muck', 'out', 'void'] as const
export type Outcome = (typeof OUTCOMES)[number]

export type BetResult = 'win' | 'lose' | 'push' | 'void'

/** Something that happened at the table: seat 3 bet the Turn. */
export interface Fact {
  readonly type: string
}

export type FactSchema<F extends Fact> = z.ZodType<F> & { readonly options: readonly z.ZodObject[] }

export interface BookedBet {
  readonly bet: string
  readonly stake: Money
  readonly result: BetResult
  /** The player's gain, without the stake. */
  readonly net: Money
}

export interface BookedSeat {
  readonly seat: Seat
  readonly outcome: Outcome
  readonly cards: readonly Card[]
  readonly hand: HandName | null
  /** The line of a side bet's pay table that paid. */
  readonly line: string | null
  readonly net: Money
  readonly bets: readonly BookedBet[]
}

/** A settlement as the ledger keeps it, the same for every game. */
export interface Booking {
  readonly houseNet: Money
  readonly voided: boolean
  readonly board: readonly Card[]
  readonly dealerCards: readonly Card[]
  readonly seats: readonly BookedSeat[]
}

/** All that shifts, history, audit and the hosts know about a game. */
export interface Game<Rules = unknown, F extends Fact = Fact, Sheet = unknown> {
  readonly id: GameId
  /** Raised when a rule fix changes any settlement, so that the audit can tell it from tampering. */
  readonly engine: number
  /** Played against the house, with the tray's chips. */
  readonly banked: boolean
  /** The names of its bets, in the order of play. */
  readonly bets: readonly string[]
  readonly factSchema: FactSchema<F>
  /** Fills in the defaults. */
  parseRules(input: unknown): Rules
  blankSheet(rules: Rules): Sheet
  /** Writes a fact on the sheet, in place. */
  record(sheet: Sheet, fact: F): void
  /** Whether any chips are down. Until then the table is between rounds. */
  hasBegun(sheet: Sheet): boolean
  /** Refuses a fact that cannot be keyed now. */
  check(sheet: Sheet, fact: F): void
  /** Why a legal fact still needs a supervisor, if it does. */
  objection(fact: F, settings: Settings, sheet: Sheet): Refusal | null
  /** What the fact is about, where a later fact about the same thing changes it. */
  subjectOf(fact: F): string | null
  /** The seat that the fact's player gives up for good, and their name, which goes with them. */
  vacates?(fact: F): { readonly seat: Seat; readonly name: string | null } | null
  /** Refuses a sheet that lacks a needed fact. */
  book(sheet: Sheet): Booking
  /** The share of a stake on this bet that the house expects to keep, counting the bets that follow from it. */
  edgeOn(bet: string, rules: Rules): number
  /** For a game whose chips stay on the table between rounds. */
  readonly carryOver?: {
    /** The next round's first entry, which starts with an `opening` fact and is beyond undo. */
    opening(previous: Sheet | null): F[]
    /** Facts that bring a later opening into line with a correction. */
    amends(original: Sheet, corrected: Sheet): F[]
  }
  /** Reads a round file's round, without its `id`, `game` and `rules`. */
  parseRound(round: Record<string, unknown>, rules: Rules): F[]
  makeRound(sheet: Sheet): Record<string, unknown>
  /** Plays the round out at random, for `demo`. Returns what the dealer keyed. */
  simulate(sheet: Sheet, seats: readonly Seat[], settings: Settings, random: Random): Step<F>[]
  /** What `settle --json` prints. */
  makeResult(sheet: Sheet): Record<string, unknown>
}

/** What the dealer pushes across to a seat. */
export function payoutOf(seat: { readonly bets: readonly BookedBet[] }): Money {
  return seat.bets.reduce((paid, bet) => paid + Math.max(bet.net, 0), 0) as Money
}
