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
      v-for="({ slot, mark, ...spot }, at) in spots"
      :key="slot.index"
      v-memo="[spots[at], language]"
      v-bind="spot"
      :label="nameOfCardSlot(slot)"
      :data-mark="mark"
      @pick="$emit('pick', slot)"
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
