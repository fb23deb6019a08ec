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
</style>
