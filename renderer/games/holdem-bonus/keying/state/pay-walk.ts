import { isKeyedAtShowdown } from '#core/games/holdem-bonus/play/felt.ts'
import type { Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { hasReached } from '#core/games/holdem-bonus/play/prompt.ts'
import { resultsOf } from '#core/games/holdem-bonus/play/settle.ts'
import { cardsByCamera } from '#core/round/by-camera.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Round } from './round.ts'
import { covers, differencesOf, distanceTo, motionsAt, type Stop, stopFor, stopsOf } from './stops.ts'

/** How far the dealer has got with moving the chips. */
export interface Walk {
  /** The payout in hand. */
  readonly stop: Stop | null
  /** What the screen is telling the dealer to do: that payout, and once all is keyed the bets to take. */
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
  return show(walk, round, stop, takesDue(walk, round, stop))
}

function show(walk: Walk, { motions }: Round, stop: Stop | null, takes: readonly Motion[]): Walk {
  const showing = motions.filter((motion) => (stop && covers(stop, motion)) || takes.includes(motion))
  return { ...walk, stop, showing }
}

/** The walk does not stop for these. With Bonuses first, the main bets lie untouched until its last Bonus. */
function takesDue({ settled }: Walk, round: Round, stop: Stop | null): Motion[] {
  if (round.prompt.kind !== 'pay') return []
  const mainsWait = stop?.part === 'bonus' && stopsOf(round, settled).some((each) => !covers(stop, each))
  return round.motions.filter(
    (motion) =>
      motion.action === 'take' && !isAmong(settled, motion) && !(mainsWait && motion.part === 'main'),
  )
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
  // Seat by seat, the camera may have read seats beyond the one in hand.
  if (changed || (round.prompt.kind !== 'pay' && walk.stop?.part !== 'all')) return changed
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

/** A seat's main bets, or its Bonus if already there or while they are still to call. */
export function stopOfSeat({ stop }: Walk, { motions, settings, hidden }: Round, seat: Seat): Stop {
  const main = stopFor({ seat, part: 'main' }, settings.settling)
  const bonus = stopFor({ seat, part: 'bonus' }, settings.settling)
  const passesMain = (stop && covers(stop, main)) || hidden.some((each) => covers(main, each))
  return passesMain && motionsAt(motions, bonus).length > 0 ? bonus : main
}

/** The seat that the last entry finished, at a table where each is settled as it is keyed. */
function justKeyed({ felt, before, steps, results, settings }: Round): Stop | undefined {
  const last = steps.at(-1)
  const asKeyed = settings.settling.order === 'seat-by-seat' || isKeyedAtShowdown(felt)
  if (!asKeyed || !last || last === 'undo' || !hasReached(before, 'showdown')) return undefined
  const earlier = resultsOf(before).map(({ seat }) => seat)
  const [finished, another] = results.filter(({ seat }) => !earlier.includes(seat))
  const isItsOwn = last.every(
    (fact) => ('holder' in fact ? fact.holder : 'seat' in fact && fact.seat) === finished?.seat,
  )
  return finished && !another && isItsOwn
    ? stopFor({ seat: finished.seat, part: 'bonus' }, settings.settling)
    : undefined
}

/** The camera may have finished a seat on the way to this one, with no key to bring its payout up. */
function firstUnseen(round: Round, settled: readonly Motion[], keyed: Stop | undefined): Stop | undefined {
  if (keyed?.part !== 'all') return keyed
  const [read, { settling }] = [cardsByCamera(round.steps), round.settings]
  const wasRead = ({ seat }: Stop): boolean =>
    read.some((card) => round.felt.seats[seat]?.cards.includes(card))
  const isSooner = (stop: Stop): boolean => distanceTo(stop, settling) < distanceTo(keyed, settling)
  return stopsOf(round, settled).find((stop) => wasRead(stop) && isSooner(stop)) ?? keyed
}

/** Where an entry leaves the dealer. */
function afterEntry(walk: Walk, round: Round, isSamePrompt: boolean): Walk {
  // The camera does not know when a payout is done, so only the dealer goes on from one.
  const last = round.steps.at(-1)
  const isCameras = last !== 'undo' && last?.every((fact) => fact.type === 'card' && fact.by)
  if (isCameras && hasPayout(walk, round) && differencesAhead(walk, round).length === 0) return walk
  // An undo takes back a slip that was seen at once. After any other entry, the chips may have been moved.
  const moved =
    round.steps.at(-1) === 'undo' ? [] : walk.showing.filter((each) => !isAmong(walk.settled, each))
  const settled = [...walk.settled, ...moved]
  const stop = differencesOf(round, settled)[0] ?? firstUnseen(round, settled, justKeyed(round)) ?? null
  const stays = !stop && isSamePrompt && hasPayout(walk, round)
  return stays ? walk : { ...walk, settled, stop }
}

function hasPayout({ stop, settled }: Walk, round: Round): boolean {
  const isItsSeat = ({ seat }: { seat: Seat }): boolean => seat === stop?.seat
  return round.results.some(isItsSeat) || differencesOf(round, settled).some(isItsSeat)
}

/** Brings the walk up to date with the round. The same object if it still fits. */
export function follow(walk: Walk, round: Round): Walk {
  const prompt = JSON.stringify(round.prompt)
  const isSamePrompt = prompt === walk.prompt
  const now = walk.steps === round.steps.length ? walk : afterEntry(walk, round, isSamePrompt)
  const held = hasPayout(now, round) ? now.stop : null
  const isWalking = round.prompt.kind === 'pay' && !round.call
  const at = held ?? (isWalking ? (stopsOf(round, now.settled)[0] ?? round.motions.at(-1)) : null)
  const stop = at ? stopFor(at, round.settings.settling) : null
  // A bet that a fix turns into a loss is not taken until the dealer goes on: a second fix may turn it back.
  const takes = takesDue(now, round, stop).filter(
    (take) => !held || !isSamePrompt || isAmong(walk.showing, take),
  )
  const next = show({ ...now, steps: round.steps.length, prompt }, round, stop, takes)
  return JSON.stringify(next) === JSON.stringify(walk) ? walk : next
}
