<script setup lang="ts">
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import HoldemFelt from './HoldemFelt.vue'
import SeatSpotlight from './SeatSpotlight.vue'

defineProps<{ felt: Felt; final: Felt; settings: Settings; players: BySeat<string> }>()

const seat = defineModel<Seat | null>('seat', { required: true })
// Every card is shown as it was keyed, whoever is looking.
defineModel<boolean>('viewing', { required: true })
</script>

<template>
  <HoldemFelt
    :felt
    :settings
    :players
    :current="seat"
    :shown="seat"
    @pick-seat="seat = seat === $event ? null : $event"
  >
    <template #explanation="{ result }"><SeatSpotlight :result :rules="felt.rules" :settings /></template>
  </HoldemFelt>
</template>
