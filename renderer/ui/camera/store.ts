import { replaceEqualDeep } from '@tanstack/vue-query'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Card } from '#core/cards/card.ts'
import { type CameraSetup, NO_CAMERA } from '#core/device/camera.ts'
import { refusalOf } from '../service/action.ts'
import { useService } from '../service/store.ts'
import type { Feed, Trouble } from './feed.ts'
import type { Gaze } from './eyes.ts'
import type { Answered, Crop } from './messages.ts'
import { sighted, type Sighting } from './sighting.ts'

/** A camera that has gone is looked for again this often. */
const RETRY_MS = 3000
/** An arm can hide most of the picture, but not for this long. */
const MOVED_MS = 3000

/** The camera, if there is one. Its code and its networks are loaded only once it is switched on. */
export const useCamera = defineStore('camera', () => {
  const service = useService()
  const setup = shallowRef(NO_CAMERA)
  const feed = shallowRef<Feed | null>(null)
  const trouble = ref<Trouble | null>(null)
  /** The picture is not as it was when the places were marked. Once that has lasted, the camera has been `moved`. */
  const astray = ref(false)
  const moved = ref(false)
  const gaze = ref<Gaze>('idle')
  /** What the camera's dialog shows: the cards in the marked places, or all in the picture. */
  const showing = ref<'places' | 'all' | null>(null)
  const reads = computed(() =>
    gaze.value === 'secret' ? null : (showing.value ?? (gaze.value === 'watching' ? 'places' : null)),
  )
  /** Counts those that have been read. */
  const frames = ref(0)
  const seen = shallowRef<readonly Sighting[] | null>(null)
  const advice = shallowRef<Answered['advice']>([])
  const crops = new Map<Card, Crop>()
  let inPlaceAt = 0

  function heard(answer: Answered): void {
    for (const crop of answer.crops) crops.set(crop.card, crop)
    if (!reads.value) return
    const now = performance.now()
    seen.value = replaceEqualDeep(seen.value, sighted(answer.sightings, seen.value ?? [], now))
    advice.value = replaceEqualDeep(advice.value, answer.advice)
    astray.value = answer.moved
    if (!answer.moved) inPlaceAt = now
    moved.value = now - inPlaceAt > MOVED_MS
    frames.value++
    if (answer.landmarks?.length) void change({ landmarks: answer.landmarks })
  }

  async function change(changes: Partial<CameraSetup>): Promise<void> {
    await service.command('camera.set-up', changes)
    setup.value = { ...setup.value, ...changes }
    if (changes.places) [inPlaceAt, moved.value] = [performance.now(), false]
  }

  const attempts = ref(0)
  watch([() => setup.value.on, () => setup.value.name, attempts], async ([on, name], _, onCleanup) => {
    const run = new AbortController()
    onCleanup(() => run.abort())
    feed.value?.stop()
    feed.value = seen.value = null
    astray.value = moved.value = false
    inPlaceAt = performance.now()
    if (!on) return void (trouble.value = null)
    const { openFeed, troubleOf } = await import('./feed.ts')
    let retry: number | undefined
    function troubled(now: Trouble | null): void {
      if (run.signal.aborted) return
      trouble.value = now
      if (now === 'failed') feed.value = null
      if (now && now !== 'denied' && now !== 'failed')
        retry ??= window.setTimeout(
          () => (run.signal.aborted || !trouble.value ? (retry = undefined) : attempts.value++),
          RETRY_MS,
        )
    }
    try {
      const opened = await openFeed(name, {
        setup() {
          const { places, landmarks } = reads.value === 'all' ? NO_CAMERA : setup.value
          return reads.value && { places, landmarks }
        },
        heard,
        troubled,
      })
      if (run.signal.aborted) opened.stop()
      else feed.value = opened
    } catch (error) {
      troubled(troubleOf(error))
    }
  })
  watch(reads, () => (seen.value = null))
  watch(
    () => [service.ledgers, service.trouble],
    // While the ledger is in trouble, the whole window says so.
    () => service.query('camera.setup', null).then((read) => (setup.value = read), refusalOf),
    { immediate: true },
  )

  return {
    setup,
    change,
    trouble,
    astray,
    moved,
    gaze,
    showing,
    reads,
    frames,
    advice,
    stream: computed(() => feed.value?.stream ?? null),
    /** Null while there is nothing to go by. */
    sightings: computed(() => (trouble.value ? null : seen.value)),
    cropOf: (card: Card) => crops.get(card),
  }
})
