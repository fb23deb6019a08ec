import { computed } from 'vue'
import { placeOf, seatInHand, stopInHand } from '#renderer/games/holdem-bonus/keying/state/cursor.ts'
import { KEYBOARD } from '#renderer/games/holdem-bonus/keying/keys.ts'
import { roundAt } from '#renderer/games/holdem-bonus/keying/state/round.ts'
import { startOn } from '#renderer/games/holdem-bonus/keying/state/state.ts'
import { useKeying } from '#renderer/ui/desk/keying.ts'
import { deskFor, typist } from './desk.ts'

/** A Hold'em Bonus console with no screen, after these facts. */
export function holdemTable(facts?, settings?, way = 'step-by-step') {
  const desk = deskFor('holdem-bonus', facts, settings)
  const trainee = { hidden: [], call: undefined, verdict: null }
  const round = computed(() => {
    const { felt, steps, previous } = desk
    return roundAt({
      live: true,
      felt,
      steps,
      previous,
      settings: desk.settings,
      way,
      openMispays: [],
      ...trainee,
    })
  })
  const keying = useKeying(desk, KEYBOARD, round, startOn(desk.felt))
  return {
    desk,
    keying,
    press: typist(keying, desk),
    state: () => keying.state.value,
    round: () => round.value,
    at: () => placeOf(keying.state.value, round.value),
    seat: () => seatInHand(keying.state.value, round.value),
    paying() {
      const stop = stopInHand(keying.state.value, round.value)
      return stop && `${stop.part} ${stop.seat}`
    },
    entered: () => desk.steps.slice(facts?.length).flat(),
    caution: () => desk.queue.notice.value?.text(),
  }
}
