import type { Ask } from '#core/games/drills.ts'
import { isMiscalled, placeOf, stopInHand } from './cursor.ts'
import { goTo, isAmong } from './pay-walk.ts'
import type { Round, Verdict } from './round.ts'
import type { Move, State } from './state.ts'
import { covers, stopFor } from './stops.ts'

/** The round waits for a call, or for a wrong one to be looked at. Both make way while a card or a bet is being changed. */
export function isHeldUp(state: State, round: Round): boolean {
  const isAside = placeOf(state, round) !== round.prompt || state.choosingSeat || state.rank !== null
  return !isAside && (round.call !== undefined || isMiscalled(state, round))
}

/** The call that the next digit makes. */
export function callNext(state: State, round: Round): Ask | undefined {
  return isHeldUp(state, round) && !isMiscalled(state, round) ? round.call : undefined
}

/** The call on the screen: the next one, once the payout before it is put away. */
export function callUp(state: State, round: Round): Ask | undefined {
  return state.walk.stop ? undefined : callNext(state, round)
}

/** The verdict on the screen. A right one stays until the dealer moves on, and a wrong one until it is looked at. */
export function verdictUp(state: State, round: Round): Verdict | null {
  const { verdict } = round
  const stop = stopInHand(state, round)
  if (!verdict || !stop || !covers(stop, verdict)) return null
  return isMiscalled(state, round) || (verdict.right && !isAmong(state.walk.settled, verdict))
    ? verdict
    : null
}

/** Takes the dealer to a seat that has just been called, and holds them at one that was called wrongly. */
export function followVerdict(state: State, round: Round): State {
  const { verdict, settings } = round
  const { walk, told } = state
  if (!verdict) return told === null ? { ...state, told: 0 } : state
  // A screen that has just been opened is not told again of a seat that was paid and left.
  if (told === null && isAmong(walk.settled, verdict))
    return { ...state, told: verdict.nth, seen: verdict.nth }
  const hasStrayed = isMiscalled(state, round) && !(walk.stop && covers(walk.stop, verdict))
  return told !== verdict.nth || hasStrayed
    ? { ...state, told: verdict.nth, walk: goTo(walk, round, stopFor(verdict, settings.settling)) }
    : state
}

/** From a wrong call to the payout as it should be. */
export const seeVerdict: Move = (state, { verdict }) =>
  verdict ? { state: { ...state, seen: verdict.nth } } : {}
