<script setup lang="ts">
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import CardSpot from '#renderer/ui/felt/CardSpot.vue'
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
      :spot
      :label="nameOfCardSlot(spot.slot)"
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
