<script setup lang="ts">
import type { Glance } from '#core/round/game.ts'
import { SEATS } from '#core/round/seat.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'

defineProps<{ glance: Glance | null }>()

/** Round the rail, as the dealer faces them. */
function placeOf(seat: number): Record<string, string> {
  const angle = (Math.PI * (seat - 0.5)) / SEATS.length
  return { left: `${50 - 41 * Math.cos(angle)}%`, top: `${82 - 64 * Math.sin(angle)}%` }
}
</script>

<template>
  <div class="felt">
    <span
      v-for="seat in SEATS"
      :key="seat"
      class="seat"
      :class="{ playing: glance?.seats.includes(seat), up: glance?.seat === seat }"
      :style="placeOf(seat)"
    />
    <CardRow v-if="glance" class="board" :cards="glance.board" :size="28" />
  </div>
</template>

<style scoped>
.felt {
  position: relative;
  display: grid;
  place-items: end center;
  height: 120px;
  padding-bottom: 10px;
  border-top: 4px solid #3b2418;
  border-radius: 46% 46% 10px 10px / 88% 88% 10px 10px;
  background: #15573f;
}

.seat {
  position: absolute;
  width: 20px;
  height: 20px;
  border: 1px solid #5d8a77;
  border-radius: 50%;
  translate: -50% -50%;
}

.playing {
  border: 3px dashed var(--paper);
  background: #c2222b;
}

.up {
  box-shadow: 0 0 0 3px var(--gold);
}
</style>
