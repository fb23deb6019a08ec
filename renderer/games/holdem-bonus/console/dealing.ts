import { computed, type ComputedRef, watchEffect } from 'vue'
import type { Seat } from '#core/round/seat.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { type Keying, useKeying } from '#renderer/ui/desk/keying.ts'
import { type Place, placeOf, seatInHand } from '../keying/cursor.ts'
import { KEYBOARD } from '../keying/keys.ts'
import { type Round, roundAt, startOn, type Terms } from '../keying/state.ts'
import { bookmarkOf, keepBookmark } from './bookmark.ts'
import type { PayFirst } from './pay-first.ts'

export interface Dealing extends Keying<Terms> {
  readonly desk: Desk<'holdem-bonus'>
  readonly round: ComputedRef<Round>
  readonly at: ComputedRef<Place>
  readonly seat: ComputedRef<Seat | null>
}

/** Wires the plain functions of keying/ to a desk. */
export function useDealing(desk: Desk<'holdem-bonus'>, { asking, answer }: PayFirst): Dealing {
  const round = computed(() => {
    const { felt, previous, settings } = desk
    return roundAt({ felt, previous, settings, call: asking.ask.value, answer: answer.value })
  })
  const start = startOn(desk.felt, desk.live ? bookmarkOf(desk.felt) : null)
  const keying = useKeying(desk, KEYBOARD, round, start)
  const stop = computed(() => keying.state.value.stop)
  if (desk.live) watchEffect(() => keepBookmark(desk.felt, stop.value))
  return {
    ...keying,
    desk,
    round,
    at: computed(() => placeOf(keying.state.value, round.value)),
    seat: computed(() => seatInHand(keying.state.value, round.value)),
  }
}
