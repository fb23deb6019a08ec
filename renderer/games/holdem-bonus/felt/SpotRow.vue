<script setup lang="ts">
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import CardSpot from '#renderer/ui/cards/CardSpot.vue'
import { language } from '#renderer/ui/words/words.ts'
import { nameOfCardSlot, type Spot } from './spots.ts'

defineProps<{ spots: readonly Spot[] }>()
defineEmits<{ pick: [slot: CardSlot] }>()
</script>

<template>
  <div class="spots">
    <CardSpot
      v-for="spot in spots"
      :key="spot.slot.index"
      v-memo="[spot, language]"
      :card="spot.card"
      :label="nameOfCardSlot(spot.slot)"
      :current="spot.current"
      :rank="spot.rank"
      :plays="spot.plays"
      :idle="spot.idle"
      :pickable="spot.pickable"
      :closed="spot.closed"
      :face-down="spot.faceDown"
      :data-mark="spot.mark"
      @pick="$emit('pick', spot.slot)"
    />
  </div>
</template>

<style scoped>
.spots {
  display: flex;
  flex: none;
  justify-content: center;
  gap: 8px;
  height: calc(var(--card) * 1.36);
}
</style>
