<script setup lang="ts">
import { computed } from 'vue'
import { feltOf } from '#core/games/felt-of.ts'
import { cardsByCamera } from '#core/round/by-camera.ts'
import { stepsOf } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { screensOf } from '#renderer/games/games.ts'
import FeltPicture from '#renderer/ui/felt/FeltPicture.vue'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import { t } from '#renderer/ui/words/words.ts'
import MomentText from './MomentText.vue'
import type { RoundDetail, Timeline } from './timeline.ts'

const { round, timeline } = defineProps<{ round: RoundDetail; timeline: Timeline }>()
/** How many moments have been played. */
const played = defineModel<number>({ required: true })
const seat = defineModel<Seat | null>('seat', { required: true })
const viewing = defineModel<boolean>('viewing', { required: true })

const felt = computed(() => timeline.feltAfter(played.value))
const moment = computed(() => timeline.moments[played.value - 1])
const length = computed(() => timeline.moments.length)

function go(to: number): void {
  played.value = Math.max(0, Math.min(length.value, to))
}

useKeys(({ name }) => {
  if (name === 'Left' || name === 'Right') go(played.value + (name === 'Left' ? -1 : 1))
})
</script>

<template>
  <FeltPicture>
    <component
      :is="screensOf(round.game).picture"
      v-model:seat="seat"
      v-model:viewing="viewing"
      :felt
      :final="feltOf(round)"
      :by-camera="cardsByCamera(stepsOf(round))"
      :settings="round.settings"
      :players="round.players"
    />
  </FeltPicture>
  <div class="row stepper">
    <button :disabled="played === 0" @click="go(0)">{{ t('history.start') }}</button>
    <button :disabled="played === 0" @click="go(played - 1)">{{ t('table.previous') }} <kbd>←</kbd></button>
    <button :disabled="played === length" @click="go(played + 1)">{{ t('table.next') }} <kbd>→</kbd></button>
    <button :disabled="played === length" @click="go(length)">
      {{ t('history.end') }}
    </button>
    <slot />
    <span class="when">{{ played }} / {{ length }}</span>
    <p class="grow one-line" role="status" data-test="moment"><MomentText v-if="moment" :moment /></p>
    <slot name="way" />
  </div>
</template>

<style scoped>
@media (width >= 900px) {
  .stepper {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
}
</style>
