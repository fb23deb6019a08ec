import { differencesAhead, goTo, nextStop, settle, stopBeside } from '../state/pay-walk.ts'
import { placeOf } from '../state/cursor.ts'
import type { Move } from '../state/state.ts'
import { type Stop, stopsOf } from '../state/stops.ts'
import { inTurn } from './basic.ts'

/** A changed payout cannot be passed by unseen. */
const checkDifferences: Move = ({ walk }, round) => {
  const [stop] = differencesAhead(walk, round)
  return stop ? { miskey: { text: (t) => t('table.changedToo', { seat: stop.seat }) } } : {}
}

/** The next seat's first key says that the payout in hand is done. A key for a picked place does not. */
export const moveOn: Move = (state, round) =>
  placeOf(state, round) === round.prompt && state.walk.stop
    ? { next: [checkDifferences, (now) => ({ state: { ...now, walk: settle(now.walk) } })] }
    : {}

function leaveFor(stop: Stop | null): Move {
  return (state, round) => ({ state: { ...state, walk: goTo(settle(state.walk), round, stop) } })
}

/** For a finger, which needs the pad that the payout is covering. */
export const putPayoutAway: Move = inTurn(checkDifferences, leaveFor(null))

export const walkOn: Move = ({ walk }, round) => {
  const stop = nextStop(walk, round)
  return stop ? { next: [leaveFor(stop)] } : {}
}

export const walkForward: Move = ({ walk }, round) => {
  const stop = differencesAhead(walk, round)[0] ?? stopBeside(stopsOf(round), walk, round, 1)
  return stop ? { next: [leaveFor(stop)] } : {}
}

/** Looking back settles nothing, so Space returns to the payout that was in hand. */
export const walkBack: Move = (state, round) => {
  const stop = stopBeside(stopsOf(round), state.walk, round, -1)
  return stop ? { state: { ...state, walk: goTo(state.walk, round, stop) } } : {}
}

export const confirm: Move = inTurn(checkDifferences, () => ({ confirm: true }))
