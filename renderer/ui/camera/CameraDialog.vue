<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, onUnmounted, ref, watchEffect } from 'vue'
import type { Holder, Place } from '#core/device/camera.ts'
import { type GameId, gameOf } from '#core/games/games.ts'
import { SEATS } from '#core/round/seat.ts'
import { listCameras } from './feed.ts'
import { useCamera } from './store.ts'
import AppDialog from '../controls/AppDialog.vue'
import ChoiceField from '../controls/ChoiceField.vue'
import ProblemNote from '../controls/ProblemNote.vue'
import { useAction } from '../service/action.ts'
import { t } from '../words/words.ts'
import CameraView from './CameraView.vue'
import DeckCheck from './DeckCheck.vue'

const { game } = defineProps<{
  game: GameId
  /** A round is in progress, and a spread deck would spoil it. */ begun: boolean
}>()
defineEmits<{ close: [] }>()

const camera = useCamera()
const { problem, run } = useAction()
const { banked } = gameOf(game)
const HOLDERS: readonly Holder[] = banked ? ['board', 'dealer', ...SEATS] : SEATS

const names = computedAsync(
  async () =>
    camera.stream || camera.trouble ? (await listCameras()).map(({ label }) => label).filter(Boolean) : [],
  [],
)
const name = computed({
  get: () => camera.setup.name ?? camera.stream?.getVideoTracks()[0]?.label,
  // The places belong to the other camera's picture.
  set: (chosen) => void run(() => camera.change({ name: chosen ?? null, places: [], landmarks: [] })),
})
const marking = ref<Holder | null>(null)
const checking = ref(false)
/** The console is holding back what it reads, because players can see the screen. */
const hidden = computed(() => camera.gaze === 'secret')

watchEffect(() => (camera.showing = checking.value ? 'all' : 'places'))
onUnmounted(() => (camera.showing = null))

function mark(place: Place): void {
  // Once the camera has been moved, the other places are as wrong as this one was.
  const others = camera.moved ? [] : camera.setup.places.filter(({ holder }) => holder !== place.holder)
  marking.value = HOLDERS[HOLDERS.indexOf(place.holder) + 1] ?? null
  void run(() => camera.change({ places: [...others, place], landmarks: [] }))
}
</script>

<template>
  <AppDialog :title="t('camera.title')" :width="980" @close="$emit('close')">
    <div class="sides">
      <CameraView v-if="camera.stream && !hidden" :marking :bare="checking" @mark="mark" />
      <p v-else class="blank soft">
        {{
          t(
            camera.trouble
              ? `camera.${camera.trouble}`
              : !camera.setup.on
                ? 'camera.about'
                : hidden
                  ? 'camera.hidden'
                  : 'camera.starting',
          )
        }}
      </p>
      <div class="stack">
        <button
          :class="{ primary: !camera.setup.on }"
          @click="run(() => camera.change({ on: !camera.setup.on }))"
        >
          {{ t(camera.setup.on ? 'camera.switchOff' : 'camera.switchOn') }}
        </button>
        <ChoiceField
          v-if="names.length > 1 || camera.trouble === 'missing'"
          v-model="name"
          :label="t('camera.which')"
          :options="names"
          :word="String"
        />
        <template v-if="camera.stream && !hidden">
          <button :aria-pressed="checking" :disabled="begun" @click="checking = !checking">
            {{ t(begun ? 'camera.deckCheckLater' : 'camera.deckCheck') }}
          </button>
          <template v-if="!checking">
            <p class="soft">{{ t(marking ? 'camera.drag' : 'camera.placesAbout') }}</p>
            <div class="holders">
              <button
                v-for="holder in HOLDERS"
                :key="holder"
                :aria-pressed="holder === marking"
                @click="marking = marking === holder ? null : holder"
              >
                {{ camera.setup.places.some((each) => each.holder === holder) ? '✓ ' : ''
                }}{{
                  typeof holder === 'number' ? t('common.seat', { seat: holder }) : t(`common.${holder}`)
                }}
              </button>
            </div>
            <button
              v-if="camera.setup.places.length"
              class="quiet"
              @click="run(() => camera.change({ places: [], landmarks: [] }))"
            >
              {{ t('camera.clearPlaces') }}
            </button>
          </template>
        </template>
      </div>
    </div>
    <DeckCheck v-if="checking && camera.stream" />
    <ProblemNote :text="problem" />
    <div class="row end">
      <button @click="$emit('close')">{{ t('common.close') }}</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  align-items: start;
  gap: 16px;
}

@media (width < 700px) {
  .sides {
    grid-template-columns: minmax(0, 1fr);
  }
}

.blank {
  display: grid;
  place-content: center;
  aspect-ratio: 16 / 9;
  padding: 40px;
  border-radius: var(--radius);
  background: var(--night);
  font-size: 18px;
}

.holders {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 4px;
}

.holders button {
  padding: 0;
  font-size: 14px;
}
</style>
