<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '#core/cards/card.ts'
import { type Felt, seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { type BySeat, type Seat, seated } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import { t } from '#renderer/ui/words/words.ts'
import IndianFelt from './IndianFelt.vue'

const { felt, final } = defineProps<{
  felt: Felt
  final: Felt
  byCamera: readonly Card[]
  settings: Settings
  players: BySeat<string>
}>()

const seat = defineModel<Seat | null>('seat', { required: true })
const viewing = defineModel<boolean>('viewing', { required: true })
const played = computed(() => seat.value !== null && seatsInPlay(final).includes(seat.value))

/** Cards are keyed only at the showdown, but each player saw the others' from the deal. */
const seen = computed(() => {
  if (!viewing.value || !played.value || !felt.dealt) return undefined
  return Object.fromEntries(
    seated(final.seats).map((each) => [each.seat, each.seat === seat.value ? null : each.card]),
  )
})
</script>

<template>
  <IndianFelt
    :felt
    :players
    :current="seat"
    :seen
    :by-camera
    @pick-seat="seat = seat === $event ? null : $event"
  >
    <button v-if="played" :aria-pressed="viewing" @click="viewing = !viewing">
      {{ t('indian.viewAs') }}
    </button>
    <p v-else>{{ t('indian.pickToView') }}</p>
  </IndianFelt>
</template>
