<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { showCard } from '#core/cards/card.ts'
import type { Holder, Place } from '#core/device/camera.ts'
import { useCamera } from './store.ts'
import { t } from '../words/words.ts'

/** The camera's picture, with what it reads. Dragging across it marks a place for whoever it is `marking`. */
const { marking, bare } = defineProps<{ marking: Holder | null; bare: boolean }>()
const emit = defineEmits<{ mark: [place: Place] }>()

/** Anything smaller was a tap. */
const SMALLEST = 0.02

const camera = useCamera()
const drag = shallowRef<readonly { x: number; y: number }[]>([])

const dragged = computed((): Place | undefined => {
  const [xs, ys] = [drag.value.map(({ x }) => x), drag.value.map(({ y }) => y)]
  if (!marking || xs.length === 0) return undefined
  return {
    holder: marking,
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  }
})
const places = computed(() =>
  bare
    ? []
    : camera.setup.places
        .filter(({ holder }) => holder !== dragged.value?.holder)
        .concat(dragged.value ?? []),
)

function follow({ type, clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
  const view = currentTarget as HTMLElement
  const { x, y, width, height } = view.getBoundingClientRect()
  const within = (fraction: number): number => Math.min(Math.max(fraction, 0), 1)
  const here = { x: within((clientX - x) / width), y: within((clientY - y) / height) }
  if (type === 'pointerdown') view.setPointerCapture(pointerId)
  const [start] = type === 'pointerdown' ? [here] : drag.value
  if (start) drag.value = [start, here]
}

function finish(): void {
  const place = dragged.value
  drag.value = []
  if (place && Math.min(place.right - place.left, place.bottom - place.top) > SMALLEST) emit('mark', place)
}

const percent = (fraction: number): string => `${100 * fraction}%`
</script>

<template>
  <div
    class="view"
    :class="{ marking }"
    data-test="view"
    @pointerdown="follow"
    @pointermove="follow"
    @pointerup="finish"
  >
    <video :srcObject.prop="camera.stream" autoplay muted playsinline />
    <span
      v-for="{ holder, left, top, right, bottom } in places"
      :key="holder"
      class="place"
      :style="{ inset: [top, 1 - right, 1 - bottom, left].map(percent).join(' ') }"
      >{{ typeof holder === 'number' ? holder : t(`common.${holder}`) }}</span
    >
    <b
      v-for="({ card, sure, x, y }, at) in camera.sightings"
      :key="at"
      :class="{ sure }"
      :style="{ left: percent(x), top: percent(y) }"
      >{{ showCard(card) }}{{ sure ? '' : '?' }}</b
    >
  </div>
</template>

<style scoped>
.view {
  position: relative;
  overflow: hidden;
  touch-action: none;
  user-select: none;
}

.marking {
  cursor: crosshair;
}

video {
  display: block;
  width: 100%;
  border-radius: var(--radius);
}

.place {
  position: absolute;
  padding: 0 4px;
  border: 2px solid var(--gold);
  color: var(--gold);
  font-weight: 700;
  text-shadow: 0 0 3px #000;
}

b {
  position: absolute;
  padding: 0 3px;
  border-radius: 4px;
  background: #ffb454;
  color: var(--night);
  font-size: 13px;
  translate: -50% -50%;
}

.sure {
  background: var(--pay);
}
</style>
