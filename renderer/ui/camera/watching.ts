import { type ComputedRef, onUnmounted, watch, watchEffect } from 'vue'
import type { Desk } from '../desk/desk.ts'
import type { Keying } from '../desk/keying.ts'
import type { Terms } from '../desk/move.ts'
import { isDialogOpen } from '../keys/listen.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'
import type { Eyes } from './eyes.ts'
import { lookAt } from './looking.ts'
import { NOTHING_SEEN } from './memory.ts'
import { noticeOf } from './notices.ts'
import { useCamera } from './store.ts'
import type { Placing, Proposal } from './taking.ts'

// It outlasts the console, over a look at the history.
let memory = NOTHING_SEEN

/** Lets the camera key cards into the live table, through the same queue and checks as the dealer's keys. */
export function useWatching<T extends Terms>(
  desk: Desk,
  eyes: Eyes<T>,
  round: ComputedRef<T['round']>,
  { state, make }: Keying<T>,
): void {
  if (!desk.live) return
  const [camera, service] = [useCamera(), useService()]
  const { standing, slipIn } = desk.queue

  function look(): Proposal[] {
    const seen = lookAt(memory, desk, eyes, round.value, {
      now: performance.now(),
      after: service.table.lastRound,
      marked: camera.setup.places.length > 0,
      sightings: camera.reads === 'places' && !camera.moved ? camera.sightings : null,
    })
    memory = seen.memory
    return seen.proposals
  }

  async function enter(placings: readonly Placing[]): Promise<void> {
    const crops = placings.flatMap(({ card }) => camera.cropOf(card) ?? [])
    await make(eyes.enter(placings, 'camera'))
    if (desk.settings.cropDays > 0)
      service.keep('camera.keep-crops', { round: service.table.round.number, crops })
  }

  function entryAmong(proposals: readonly Proposal[]): readonly Placing[] | undefined {
    if (isDialogOpen() || eyes.isBusy(state.value, round.value)) return undefined
    return proposals.find((each) => each.kind === 'enter')?.placings
  }

  let said = ''
  function say(proposals: readonly Proposal[]): void {
    const fault = camera.trouble ?? (camera.moved ? 'moved' : null)
    const question = proposals.find((each) => each.kind !== 'enter')
    const byEnter = !!question && eyes.prompt(round.value).takesCards
    const saying = fault || question ? JSON.stringify([fault ?? [question, byEnter]]) : ''
    if (saying === said) return
    said = saying
    standing.value = fault
      ? { tone: 'warning', text: () => t(`camera.${fault}`) }
      : (question && noticeOf(question, enter, byEnter)) || null
  }

  let queued = false
  function react(): void {
    const proposals = look()
    say(proposals)
    if (queued || !entryAmong(proposals)) return
    queued = true
    slipIn(async () => {
      queued = false
      // Keys may have come between.
      const placings = entryAmong(look())
      if (placings) await enter(placings)
    })
  }

  watchEffect(() => (camera.gaze = eyes.gaze(round.value)))
  watch(
    [round, state, () => [camera.frames, camera.trouble, camera.setup]],
    () => (camera.setup.on || said !== '') && react(),
    { immediate: true },
  )
  onUnmounted(() => {
    camera.gaze = 'idle'
    standing.value = null
  })
}
