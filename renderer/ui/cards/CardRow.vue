<script setup lang="ts">
import type { Card } from '#core/cards/card.ts'
import PlayingCard from './PlayingCard.vue'

const { size = 28 } = defineProps<{ cards: readonly Card[]; size?: number }>()
</script>

<template>
  <span class="cards" :style="{ '--card': `${size}px` }">
    <PlayingCard v-for="(card, place) in cards" :key="place" :card />
  </span>
</template>

<style scoped>
.cards {
  display: inline-flex;
  gap: calc(var(--card) * 0.1);
  vertical-align: middle;
}
</style>
