<script setup lang="ts">
import type { Question } from '#core/games/drills.ts'
import { screensOf } from '#renderer/games/games.ts'

const { question, size = 60 } = defineProps<{ question: Question; size?: number }>()
</script>

<template>
  <div class="scene" :style="{ '--unit': `${size}px` }">
    <component :is="screensOf(question.game).scene" :question :size />
    <slot />
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  justify-items: start;
  gap: calc(var(--unit) * 0.16);
}

/* A felt fills the box, and its cloth runs on under whatever else is in there. */
.scene:has(> .felt-scene) {
  grid-template: 1fr / minmax(0, 1fr);
  place-content: stretch;
  justify-items: center;
  gap: 4px;
  overflow: clip;
  padding: 0 0 8px;
  border-radius: 12px;
  background: #12503d;
}
</style>
