import { computed, type ComputedRef, reactive, toRefs } from 'vue'
import type { Seat } from '#core/round/seat.ts'
import { useCameraAt } from '#renderer/ui/camera/live-table.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { type Keying, useKeying } from '#renderer/ui/desk/keying.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { type Place, placeOf, seatInHand, stopInHand } from '../keying/state/cursor.ts'
import { EYES } from '../keying/camera.ts'
import { KEYBOARD } from '../keying/keys.ts'
import { putPayoutAway } from '../keying/moves/paying.ts'
import { callNext, callUp } from '../keying/state/pay-first.ts'
import { type Round, roundAfter, roundAt } from '../keying/state/round.ts'
import { startOn, type Terms } from '../keying/state/state.ts'
import type { Stop } from '../keying/state/stops.ts'
import { bookmarkedWalk, keepBookmark } from './bookmark.ts'
import type { PayFirst } from './pay-first.ts'

/** What the console shows. It changes once for each key, when that key is done. */
export interface Dealing extends Keying<Terms> {
  readonly desk: Desk<'holdem-bonus'>
  readonly round: ComputedRef<Round>
  readonly at: ComputedRef<Place>
  readonly seat: ComputedRef<Seat | null>
  /** The payout on the screen. */
  readonly stop: ComputedRef<Stop | null>
}

/** Wires the plain functions of keying/ to a desk. */
export function useDealing(desk: Desk<'holdem-bonus'>, { asking, trainee }: PayFirst): Dealing {
  const service = useService()
  const way = computed(() => service.table.way)
  const mispays = computed(() => service.table.startedMispays)
  const round = computed(() => {
    const { live, felt, steps, previous, settings } = desk
    const openMispays = mispays.value.filter(({ madeGood }) => !madeGood)
    return roundAt({ live, felt, steps, previous, settings, way: way.value, openMispays, ...trainee.value })
  })
  const keying = useKeying(
    desk,
    KEYBOARD,
    round,
    startOn(desk.felt, desk.live ? bookmarkedWalk() : undefined),
    roundAfter,
  )
  const { state, drawn } = keying
  useCameraAt(desk, EYES, round, keying)

  /** A call's first key says that the payout before it is done, as the next seat's first key does. */
  function readCall(key: Key): (() => Promise<void>) | undefined {
    if (callUp(state.value, round.value)) return asking.read(key)
    const work = callNext(state.value, round.value) && digitOf(key) !== undefined && asking.read(key)
    return work ? () => keying.make(putPayoutAway).then(work) : undefined
  }

  const shown = { state: drawn('state'), round: drawn('round') }
  // Neither half a key's work, which would be saved ahead of its entry, nor what is only expected of it.
  const walk = desk.queue.betweenKeys(() => state.value.walk)
  if (desk.live) keepBookmark(() => walk.value)
  return {
    ...keying,
    ...shown,
    read: (key) => readCall(key) ?? keying.read(key),
    desk: reactive({
      ...toRefs(desk),
      felt: computed(() => shown.round.value.felt),
      previous: computed(() => shown.round.value.previous),
      steps: computed(() => shown.round.value.steps),
    }),
    at: computed(() => placeOf(shown.state.value, shown.round.value)),
    seat: computed(() => seatInHand(shown.state.value, shown.round.value)),
    stop: computed(() => stopInHand(shown.state.value, shown.round.value)),
  }
}
