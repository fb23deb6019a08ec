import { tryOnUnmounted } from '@vueuse/core'
import { watch, watchEffect } from 'vue'
import type { InputQueue } from '../desk/input-queue.ts'
import { overtake } from '../desk/overtaken.ts'
import { isDialogOpen } from '../keys/dialogs.ts'
import { t } from '../words/words.ts'
import type { Gaze } from './eyes.ts'
import { lookOver, type Watched } from './looking.ts'
import { type Memory, NOTHING_SEEN } from './memory.ts'
import { noticeOf } from './notices.ts'
import type { Placing } from './sighting.ts'
import { useCamera } from './store.ts'
import type { Proposal } from './taking.ts'

/** A screen that takes cards from the camera. Its functions are reactive. */
export interface Taker {
  /** What the camera remembers under this name outlasts the screen, as over a look at the history. */
  readonly name: string
  readonly queue: InputQueue
  readonly gaze: () => Gaze
  readonly isBusy: () => boolean
  readonly round: () => Watched
  readonly enter: (placings: readonly Placing[]) => Promise<void>
}

const memories = new Map<string, Memory>()

/** Lets the camera key cards, through the same queue and checks as the dealer's keys. */
export function useWatching({ name, queue, gaze, isBusy, round, enter }: Taker): void {
  const camera = useCamera()

  function look(): Proposal[] {
    const { memory, proposals } = lookOver(memories.get(name) ?? NOTHING_SEEN, round(), {
      now: performance.now(),
      places: camera.setup.places,
      sightings: camera.reads === 'places' && !camera.astray ? camera.sightings : null,
    })
    memories.set(name, memory)
    return proposals
  }

  function entryAmong(proposals: readonly Proposal[]): readonly Placing[] | undefined {
    return isDialogOpen() || isBusy() ? undefined : proposals.find((each) => each.kind === 'enter')?.placings
  }

  let said = ''
  let offeredAt = -Infinity
  function say(proposals: readonly Proposal[]): void {
    const fault = camera.trouble ?? (camera.moved ? 'moved' : null)
    const question = proposals.find((each) => each.kind !== 'enter')
    const byEnter = !!question && round().takesCards
    if (question?.kind === 'offer') offeredAt = performance.now()
    const saying = fault || question ? JSON.stringify([fault ?? [question, byEnter]]) : ''
    if (saying === said) return
    said = saying
    queue.standing.value = fault
      ? { tone: 'warning', text: () => t(`camera.${fault}`) }
      : (question && noticeOf(question, enter, byEnter)) || null
  }

  let queued = false
  function react(): void {
    const proposals = look()
    say(proposals)
    if (queued || !entryAmong(proposals)) return
    queued = true
    queue.slipIn(async () => {
      queued = false
      // Keys may have come between.
      const placings = entryAmong(look())
      if (!placings) return
      const { at, takesCards } = round()
      await enter(placings)
      if (takesCards && placings[0]?.holder === at) overtake(performance.now() - offeredAt < 1000)
    })
  }

  watchEffect(() => (camera.gaze = gaze()))
  watch(
    () => [camera.frames, camera.trouble, camera.setup.on && [round(), isBusy()]],
    () => (camera.setup.on || said !== '') && react(),
    { immediate: true },
  )
  tryOnUnmounted(() => {
    camera.gaze = 'idle'
    queue.standing.value = null
  })
}
