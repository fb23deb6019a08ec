import { isSameBet } from '#core/books/mispays.ts'
import type { Motion, Part } from '#core/games/holdem-bonus/play/paying.ts'
import { minus, type Money, sum } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Settling } from '#core/round/stakes.ts'
import type { Round } from './round.ts'

/** A place on the dealer's way round the table. It is no index, so that it holds when a corrected bet adds a motion. */
export interface Stop {
  readonly seat: Seat
  /** Seat by seat, one stop settles all that a seat has. */
  readonly part: Part | 'all'
}

export function covers(stop: Stop, { seat, part }: Stop): boolean {
  return stop.seat === seat && (stop.part === 'all' || part === 'all' || stop.part === part)
}

export function motionsAt(motions: readonly Motion[], stop: Stop): Motion[] {
  return motions.filter((motion) => covers(stop, motion))
}

/** The dealer has made this very motion, and not one that it has since replaced. */
export function isMade(settled: readonly Motion[], motion: Motion): boolean {
  return motionsAt(settled, motion).some(
    ({ action, amount }) => action === motion.action && amount === motion.amount,
  )
}

export function stopFor({ seat, part }: Stop, { order }: Settling): Stop {
  return { seat, part: order === 'seat-by-seat' ? 'all' : part === 'all' ? 'main' : part }
}

/** How far along the way a stop lies. */
export function distanceTo({ seat, part }: Stop, { from }: Settling): number {
  return (part === 'main' ? 10 : 0) + Math.abs(seat - from)
}

function stopsFor(motions: readonly Motion[], settling: Settling): Stop[] {
  const stops = new Map(
    motions.map((motion) => stopFor(motion, settling)).map((stop) => [distanceTo(stop, settling), stop]),
  )
  return [...stops].sort(([one], [other]) => one - other).map(([, stop]) => stop)
}

/** Where there is something to work out, less what is `settled`. Taking a bet needs no help. */
export function stopsOf({ motions, settings }: Round, settled: readonly Motion[] = []): Stop[] {
  const left = motions.filter(
    (motion) => motion.action !== 'take' && !settled.some((each) => covers(each, motion)),
  )
  return stopsFor(left, settings.settling)
}

/** What the player is owed on top of what was `settled` at a stop. Below zero, it goes back to the house. */
export function differenceAt(
  { felt, results, motions, hidden, openMispays }: Round,
  settled: readonly Motion[],
  stop: Stop,
): Money {
  // A seat that waits for a card to be keyed again has nothing to compare yet.
  const waits = felt.seats[stop.seat] && !results.some(({ seat }) => seat === stop.seat)
  const was = waits || hidden.some((each) => covers(stop, each)) ? [] : motionsAt(settled, stop)
  const whole = stop.part === 'all' && was.some(({ part }) => part === 'main')
  const is = motionsAt(motions, stop).filter((motion) => whole || was.some((each) => covers(each, motion)))
  // As after a correction, a bet whose mispay is open moves no chips now: the change is in what that mispay owes.
  const isOwed = (bet: string): boolean =>
    is.some(({ nets }) => bet in nets) &&
    openMispays.some((each) => isSameBet(each, { seat: stop.seat, bet }))
  const netOf = (moved: readonly Motion[]): Money =>
    sum(moved.flatMap(({ nets }) => Object.entries(nets).flatMap(([bet, net]) => (isOwed(bet) ? [] : net))))
  return minus(netOf(is), netOf(was))
}

/** Where a payout that was settled is no longer right. */
export function differencesOf(round: Round, settled: readonly Motion[]): Stop[] {
  if (!round.live) return []
  return stopsFor(settled, round.settings.settling).filter((stop) => differenceAt(round, settled, stop) !== 0)
}
