import { computed, type ComputedRef } from 'vue'
import type { Desk } from '../desk/desk.ts'
import type { Keying } from '../desk/keying.ts'
import type { Terms } from '../desk/move.ts'
import { useService } from '../service/store.ts'
import { type Eyes, watchedAt } from './eyes.ts'
import { useCamera } from './store.ts'
import { useWatching } from './watching.ts'

/** Puts a game's console under the camera, and keeps a crop of each card that it enters. A correction's draft has none. */
export function useCameraAt<T extends Terms>(
  desk: Desk,
  eyes: Eyes<T>,
  round: ComputedRef<T['round']>,
  { state, make }: Keying<T>,
): void {
  if (!desk.live) return
  const [camera, service] = [useCamera(), useService()]
  const watched = computed(() => watchedAt(desk, eyes, round.value, service.table.lastRound))
  useWatching({
    name: 'table',
    queue: desk.queue,
    gaze: () => eyes.gaze(round.value),
    isBusy: () => eyes.isBusy(state.value, round.value),
    round: () => watched.value,
    async enter(placings) {
      const crops = placings.flatMap(({ card }) => camera.cropOf(card) ?? [])
      await make(eyes.enter(placings, 'camera'))
      if (desk.settings.cropDays > 0)
        service.keep('camera.keep-crops', { round: service.table.round.number, crops })
    },
  })
}
