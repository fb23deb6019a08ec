<script setup lang="ts">
import type { Sheet } from '#core/holdem-bonus/sheet.ts'
import type { BySeat, Seat } from '#core/table/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import HoldemFelt from './HoldemFelt.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ sheet: Sheet; settings: Settings; players: BySeat<string> }>()

const seat = defineModel<Seat | null>('seat', { default: null })
</script>

<template>
  <HoldemFelt
    :sheet
    :settings
    :players
    :current="seat"
    :shown="seat"
    @pick-seat="seat = seat === $event ? null : $event"
  />
</template>
