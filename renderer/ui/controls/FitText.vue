<script setup lang="ts">
import { emsOf } from '../words/width.ts'

/** A line that shrinks from `size` to fit `--room`, in whole pixels: each new size is a new font to prepare. */
defineProps<{ text: string; size: number }>()
</script>

<template>
  <span class="fit" :style="`font-size: round(down, min(${size}px, var(--room) / ${emsOf(text)}), 1px)`"
    ><slot>{{ text }}</slot></span
  >
</template>

<style scoped>
.fit {
  white-space: nowrap;
}
</style>
