<script setup lang="ts">
import type { Card } from '#core/cards/card.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import { cameraMarks } from '../keying/state/round.ts'
import HoldemFelt from './HoldemFelt.vue'

defineProps<{
  felt: Felt
  final: Felt
  byCamera: readonly Card[]
  settings: Settings
  players: BySeat<string>
}>()

const seat = defineModel<Seat | null>('seat', { required: true })
// Every card is shown as it was keyed, whoever is looking.
defineModel<boolean>('viewing', { required: true })
</script>

<template>
  <HoldemFelt
    :felt
    :settings
    :players
    :marks="cameraMarks(felt, byCamera)"
    :current="seat"
    :shown="seat"
    explained="in full"
    @pick-seat="seat = seat === $event ? null : $event"
  />
</template>
