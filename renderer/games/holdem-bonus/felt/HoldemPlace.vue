<script setup lang="ts">
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import HoldemSeat, { type SeatBets } from './HoldemSeat.vue'
import SpotRow from './SpotRow.vue'
import type { Spot } from './spots.ts'

/** One place at the table. It takes no slots, so a key that changes another seat leaves it alone. */
defineProps<{
  seat: Seat
  name?: string
  current: boolean
  pickable: boolean
  /** Absent for an empty seat. */
  bets?: SeatBets
  spots: readonly Spot[]
}>()
defineEmits<{ pick: [slot: CardSlot]; pickSeat: [] }>()
</script>

<template>
  <SeatFrame :seat :name :empty="!bets" :current :pickable @pick="$emit('pickSeat')">
    <template v-if="bets">
      <SpotRow
        class="hole"
        :class="{ gone: bets.facts.mucked || bets.facts.voided }"
        :spots
        @pick="$emit('pick', $event)"
      />
      <HoldemSeat v-bind="bets" />
    </template>
  </SeatFrame>
</template>

<style scoped>
.hole {
  padding-top: 3px;
}

.gone {
  filter: brightness(0.6);
}
</style>
