import type { BetAt } from '#core/books/mispays.ts'
import type { Card } from '#core/cards/card.ts'
import type { Ask } from '#core/games/drills.ts'
import { gameOf } from '#core/games/games.ts'
import type { SeatPart } from '#core/games/holdem-bonus/drills/stops.ts'
import { type Change, changesBetween, factsOn, rekeyed } from '#core/games/holdem-bonus/play/changes.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionsInOrder, type Part } from '#core/games/holdem-bonus/play/paying.ts'
import { type Prompt, promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { resultsOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { cardsByCamera } from '#core/round/by-camera.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Step } from '#core/round/entries.ts'
import type { Way } from '#core/round/way.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Mark } from '#renderer/ui/felt/tones.ts'

/** How the trainee called the latest seat. */
export interface Verdict {
  /** Counts the round's verdicts from 1. */
  readonly nth: number
  readonly seat: Seat
  readonly part: Part
  readonly right: boolean
}

/** What pay first adds to a round. */
export interface Trainee {
  /** The bets whose results are held back. */
  readonly hidden: readonly SeatPart[]
  /** The next call. */
  readonly call: Ask | undefined
  /** While the hand is still the one that was called. */
  readonly verdict: Verdict | null
}

interface Table extends Trainee {
  /** Chips are being moved. A correction's draft has a review of its own. */
  readonly live: boolean
  readonly felt: Felt
  readonly steps: readonly Step<Fact>[]
  readonly previous: Felt | null
  readonly settings: Settings
  /** How the dealer likes to key a round. */
  readonly way: Way
  /** The bets on which the dealer paid something else, and has not made it good. */
  readonly openMispays: readonly BetAt[]
}

/** What a key is read against. */
export interface Round extends Table {
  readonly prompt: Prompt
  /** With pay first, some result is still held back. */
  readonly concealed: boolean
  /** Of the seats whose facts are all in, less what is hidden. */
  readonly results: readonly SettledSeat[]
  /** Theirs, in the order of settling. */
  readonly motions: readonly Motion[]
  /** The felt without the last step, and what that step changed. */
  readonly before: Felt
  readonly latest: readonly Change[]
  /** The subjects that were keyed again since the deal. */
  readonly rekeyed: readonly string[]
}

export function roundAt(
  table: Table,
  before = feltOf({ rules: table.felt.rules, steps: table.steps.slice(0, -1) }),
): Round {
  const { felt, steps, settings, hidden } = table
  const results = resultsOf(felt).flatMap((result) => inSight(result, hidden))
  return {
    ...table,
    prompt: promptOf(felt, settings.settling.from),
    concealed: hidden.length > 0,
    results,
    motions: motionsInOrder(results, settings.settling),
    before,
    latest: changesBetween(before, felt),
    rekeyed: [...rekeyed(steps)],
  }
}

export function roundAfter(round: Round, step: Step<Fact>): Round {
  const felt = checkSteps(gameOf('holdem-bonus'), round.felt.rules, round.steps, [step])
  return roundAt({ ...round, felt, steps: [...round.steps, step] }, round.felt)
}

/** With Bonuses first, a seat's Bonus is shown while its hand is still to call. */
function inSight(result: SettledSeat, hidden: readonly SeatPart[]): SettledSeat[] {
  const parts = hidden.filter(({ seat }) => seat === result.seat).map(({ part }) => part)
  if (parts.length === 0) return [result]
  const bets = parts.includes('bonus') ? [] : result.bets.filter(({ bet }) => bet === 'bonus')
  return bets.map((bonus) => ({ ...result, bets, net: bonus.net, hand: null, showdown: null }))
}

/** By subject: what the last key put down or took away, what the camera read, and what was keyed again since the deal. */
export type Marks = Readonly<Partial<Record<string, Mark>>>

export function marksOn(round: Round): Marks {
  return {
    ...Object.fromEntries(round.latest.map(({ subject }) => [subject, 'fresh'] as const)),
    ...cameraMarks(round.felt, cardsByCamera(round.steps)),
    ...Object.fromEntries(round.rekeyed.map((subject) => [subject, 'changed'] as const)),
  }
}

export function cameraMarks(felt: Felt, read: readonly Card[]): Marks {
  const seen = [...(read.length > 0 ? factsOn(felt) : [])].filter(
    ([, fact]) => fact.type === 'card' && fact.card && read.includes(fact.card),
  )
  return Object.fromEntries(seen.map(([subject]) => [subject, 'camera'] as const))
}
