import { isKeyedAtShowdown } from '#core/games/holdem-bonus/play/felt.ts'
import type { Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { hasReached } from '#core/games/holdem-bonus/play/prompt.ts'
import { resultsOf } from '#core/games/holdem-bonus/play/settle.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Round } from './round.ts'
import { covers, differencesOf, distanceTo, motionsAt, type Stop, stopFor, stopsOf } from './stops.ts'

/** How far the dealer has got with moving the chips. */
export interface Walk {
  /** The payout in hand. */
  readonly stop: Stop | null
  /** What the screen is telling the dealer to do: that payout, and once all is keyed every bet to take. */
  readonly showing: readonly Motion[]
  /** What they were told and have gone on from, as it was then. */
  readonly settled: readonly Motion[]
  /** The round's length and its prompt when this was last brought up to date. */
  readonly steps: number
  readonly prompt: string
}

export const NOT_BEGUN: Walk = { stop: null, showing: [], settled: [], steps: 0, prompt: '' }

export const isAmong = (motions: readonly Motion[], motion: Stop): boolean =>
  motions.some((each) => covers(each, motion))

export function goTo(walk: Walk, round: Round, stop: Stop | null): Walk {
  const showing = round.motions.filter(
    (motion) =>
      (stop && covers(stop, motion)) ||
      (round.prompt.kind === 'pay' && motion.action === 'take' && !isAmong(walk.settled, motion)),
  )
  return { ...walk, stop, showing }
}

/** The dealer has done what the screen said. */
export function settle(walk: Walk): Walk {
  const { stop, showing, settled } = walk
  const others = settled.filter((motion) => !isAmong(showing, motion) && !(stop && covers(stop, motion)))
  return { ...walk, settled: [...others, ...showing] }
}

/** The changed payouts that the dealer has yet to be shown. */
export function differencesAhead(walk: Walk, round: Round): Stop[] {
  return differencesOf(round, settle(walk).settled)
}

/** A changed payout first, then the next that is still to settle. It never comes to a seat twice. */
export function nextStop(walk: Walk, round: Round): Stop | undefined {
  const [changed] = differencesAhead(walk, round)
  if (changed || round.prompt.kind !== 'pay') return changed
  const left = stopsOf(round, settle(walk).settled)
  return stopBeside(left, walk, round, 1) ?? left[0]
}

/** The neighbour on the way, settled or not. The way does not wrap round. */
export function stopBeside(
  stops: readonly Stop[],
  { stop }: Walk,
  { settings }: Round,
  by: 1 | -1,
): Stop | undefined {
  const here = stop ? distanceTo(stop, settings.settling) : -1
  const isThatWay = (each: Stop): boolean => Math.sign(distanceTo(each, settings.settling) - here) === by
  return by === 1 ? stops.find(isThatWay) : stops.findLast(isThatWay)
}

/** A seat's main bets, or its Bonus if already there. */
export function stopOfSeat({ stop }: Walk, { motions, settings }: Round, seat: Seat): Stop {
  const main = stopFor({ seat, part: 'main' }, settings.settling)
  const bonus = stopFor({ seat, part: 'bonus' }, settings.settling)
  return stop && covers(stop, main) && motionsAt(motions, bonus).length > 0 ? bonus : main
}

/** The seat that the last entry finished, at a table where each is settled as it is keyed. */
function justKeyed({ felt, before, steps, results, settings }: Round): Stop | undefined {
  const last = steps.at(-1)
  const asKeyed = settings.settling.order === 'seat-by-seat' || isKeyedAtShowdown(felt)
  if (!asKeyed || !last || last === 'undo' || !hasReached(before, 'showdown')) return undefined
  const earlier = resultsOf(before).map(({ seat }) => seat)
  const [finished, another] = results.filter(({ seat }) => !earlier.includes(seat))
  const isItsOwn = last.some(
    (fact) => ('holder' in fact ? fact.holder : 'seat' in fact && fact.seat) === finished?.seat,
  )
  return finished && !another && isItsOwn
    ? stopFor({ seat: finished.seat, part: 'bonus' }, settings.settling)
    : undefined
}

/** Brings the walk up to date with the round. The same object if it still fits. */
export function follow(walk: Walk, round: Round): Walk {
  const prompt = JSON.stringify(round.prompt)
  const entered = walk.steps !== round.steps.length
  let { stop, settled } = walk
  if (entered) {
    // An undo takes back a slip that was seen at once. After any other entry, the chips may have been moved.
    if (round.steps.at(-1) !== 'undo')
      settled = [...settled, ...walk.showing.filter((each) => !isAmong(settled, each))]
    stop = differencesOf(round, settled)[0] ?? justKeyed(round) ?? (prompt === walk.prompt ? stop : null)
  }
  const { seat } = stop ?? {}
  const stands =
    round.results.some((each) => each.seat === seat) ||
    differencesOf(round, settled).some((each) => each.seat === seat)
  if (!stands) stop = null
  if (!stop && round.prompt.kind === 'pay' && !round.call)
    stop = stopsOf(round, settled)[0] ?? round.motions.at(-1) ?? null
  const next = goTo(
    { ...walk, settled, steps: round.steps.length, prompt },
    round,
    stop && stopFor(stop, round.settings.settling),
  )
  return JSON.stringify(next) === JSON.stringify(walk) ? walk : next
}
