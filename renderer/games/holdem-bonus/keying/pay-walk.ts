import { computed, type ComputedRef, shallowRef, watchEffect } from 'vue'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionsInOrder } from '#core/games/holdem-bonus/play/paying.ts'
import { type SettledSeat, settleSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'

/** The result of each seat whose facts are all in. */
export function resultsOf(felt: Felt): SettledSeat[] {
  return seated(felt.seats).flatMap((seat) => settleSeat(felt, seat) ?? [])
}

export interface PayWalk {
  readonly results: ComputedRef<SettledSeat[]>
  readonly motions: ComputedRef<Motion[]>
  readonly position: ComputedRef<number>
  readonly motion: ComputedRef<Motion | undefined>
  readonly step: (by: number) => void
  /** Goes to a seat's main bets, or to its Bonus if already there. Null goes back to the start. */
  readonly goTo: (seat: Seat | null) => void
}

const BOOKMARK = 'paying'

/** Where paying had got to when the table was left, if it still shows that same hand. */
function bookmarkOf(felt: Felt): Motion | undefined {
  const kept = JSON.parse(localStorage.getItem(BOOKMARK) ?? '{}') as { hand?: string; motion?: Motion }
  return kept.hand === JSON.stringify(felt) ? kept.motion : undefined
}

/**
 * The dealer's way round the table when paying, in the table's order of settling. The `live` table
 * keeps its place over a look at the history or a restart, so that no seat is paid twice.
 */
export function usePayWalk(felt: () => Felt, settling: () => Settings['settling'], live: boolean): PayWalk {
  const results = computed(() => resultsOf(felt()))
  const motions = computed(() => motionsInOrder(results.value, settling()))
  const chosen = shallowRef(live ? bookmarkOf(felt()) : undefined)
  if (live) {
    watchEffect(() =>
      chosen.value
        ? localStorage.setItem(
            BOOKMARK,
            JSON.stringify({ hand: JSON.stringify(felt()), motion: chosen.value }),
          )
        : localStorage.removeItem(BOOKMARK),
    )
  }
  const position = computed(() =>
    Math.max(
      0,
      motions.value.findIndex(({ seat, part }) => seat === chosen.value?.seat && part === chosen.value.part),
    ),
  )
  const motion = computed(() => motions.value[position.value])
  return {
    results,
    motions,
    position,
    motion,
    step: (by) => (chosen.value = motions.value[position.value + by] ?? motion.value),
    goTo(seat) {
      const own = motions.value.filter((each) => each.seat === seat)
      const main = own.at(-1)
      chosen.value = main === motion.value ? own[0] : main
    },
  }
}
