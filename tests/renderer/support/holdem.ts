import { computed, shallowReactive } from 'vue'
import { placeOf, seatInHand } from '#renderer/games/holdem-bonus/keying/cursor.ts'
import { KEYBOARD } from '#renderer/games/holdem-bonus/keying/keys.ts'
import { motionAt } from '#renderer/games/holdem-bonus/keying/pay-walk.ts'
import { roundAt, startOn } from '#renderer/games/holdem-bonus/keying/state.ts'
import { useKeying } from '#renderer/ui/desk/keying.ts'
import { deskFor, typist } from './desk.ts'

/** A Hold'em Bonus console with no screen, after these facts. */
export function holdemTable(facts?, settings?) {
  const desk = deskFor('holdem-bonus', facts, settings)
  const trainee = shallowReactive({ call: undefined, answer: null })
  const round = computed(() =>
    roundAt({ felt: desk.felt, previous: desk.previous, settings: desk.settings, ...trainee }),
  )
  const keying = useKeying(desk, KEYBOARD, round, startOn(desk.felt))
  return {
    desk,
    trainee,
    press: typist(keying),
    state: () => keying.state.value,
    round: () => round.value,
    at: () => placeOf(keying.state.value, round.value),
    seat: () => seatInHand(keying.state.value, round.value),
    paying() {
      const { seat, part } = motionAt(round.value.motions, keying.state.value.stop)
      return `${part} ${seat}`
    },
    entered: () => desk.steps.slice(facts?.length).flat(),
    caution: () => desk.queue.notice.value?.text(),
  }
}
