import { known } from '#core/base/invariant.ts'
import { REMEDY_KEY } from '#renderer/ui/desk/answer-key.ts'
import { characterOf, type Key } from '#renderer/ui/keys/key.ts'
import { nothing, set } from './moves/basic.ts'
import { putPayoutAway, walkOn } from './moves/paying.ts'
import { pickHoleCards } from './moves/picks.ts'
import { isMiscalled, seatInHand } from './state/cursor.ts'
import { seeVerdict } from './state/pay-first.ts'
import { differencesAhead } from './state/pay-walk.ts'
import type { Round } from './state/round.ts'
import type { Move, State } from './state/state.ts'

/** These take back or change what was keyed, and mean what they always do. */
const CHANGING = ['Undo', 'Escape', 'Up', 'Down']

/** On from the payout in hand: to one that has changed, or else to the call. */
export const onToCall: Move = ({ walk }, round) => ({
  next: [differencesAhead(walk, round).length > 0 ? walkOn : putPayoutAway],
})

/** While pay first holds the round up, a key that no call has a use for may mend a slip, but never goes on. */
export function payFirstKeys(state: State, round: Round, key: Key): Move | undefined {
  const { name } = key
  const seat = known(seatInHand(state, round))
  if (key.isTool || CHANGING.includes(name)) return undefined
  if (name === '.') return set({ choosingSeat: true })
  if (name === 'H') return pickHoleCards(seat)
  if (isMiscalled(state, round)) {
    // Each other key is one that the trainee presses by habit after a right call.
    const offer = { label: 'training.seePayout', move: seeVerdict, byEnter: true } as const
    return name === REMEDY_KEY
      ? seeVerdict
      : () => ({ miskey: { text: (t) => t('training.miscalled', { seat }), offer } })
  }
  if (name === 'Space' || name === '+') return state.walk.stop ? onToCall : nothing
  const called = known(round.call?.seat)
  return characterOf(key)
    ? () => ({ miskey: { text: (t) => t('training.callFirst', { seat: called }) } })
    : nothing
}
