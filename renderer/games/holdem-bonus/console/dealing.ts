import { computed, type ComputedRef } from 'vue'
import type { Seat } from '#core/round/seat.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { type Keying, useKeying } from '#renderer/ui/desk/keying.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { type Place, placeOf, seatInHand, stopInHand } from '../keying/state/cursor.ts'
import { KEYBOARD } from '../keying/keys.ts'
import { type Round, roundAt } from '../keying/state/round.ts'
import { startOn, type Terms } from '../keying/state/state.ts'
import type { Stop } from '../keying/state/stops.ts'
import { bookmarkedWalk, keepBookmark } from './bookmark.ts'
import type { PayFirst } from './pay-first.ts'

export interface Dealing extends Keying<Terms> {
  readonly desk: Desk<'holdem-bonus'>
  readonly round: ComputedRef<Round>
  readonly at: ComputedRef<Place>
  readonly seat: ComputedRef<Seat | null>
  /** The payout on the screen. */
  readonly stop: ComputedRef<Stop | null>
}

/** Wires the plain functions of keying/ to a desk. */
export function useDealing(desk: Desk<'holdem-bonus'>, { asking, answer, concealed }: PayFirst): Dealing {
  const service = useService()
  const way = computed(() => service.table.way)
  const round = computed(() => {
    const { live, felt, steps, previous, settings } = desk
    const trainee = { concealed: concealed.value, call: asking.ask.value, answer: answer.value }
    return roundAt({ live, felt, steps, previous, settings, way: way.value, ...trainee })
  })
  const keying = useKeying(
    desk,
    KEYBOARD,
    round,
    startOn(desk.felt, desk.live ? bookmarkedWalk() : undefined),
  )
  const { state } = keying
  if (desk.live) keepBookmark(() => state.value.walk)
  return {
    ...keying,
    desk,
    round,
    at: computed(() => placeOf(state.value, round.value)),
    seat: computed(() => seatInHand(state.value, round.value)),
    stop: computed(() => stopInHand(state.value, round.value)),
  }
}
