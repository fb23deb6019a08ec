<script setup lang="ts">
import { emsOf } from '../words/width.ts'

/** A line that shrinks from `size` to fit its container. */
defineProps<{ text: string; size: number }>()
</script>

<template>
  <span class="fit" :style="`font-size: min(${size}px, ${(100 / emsOf(text)).toFixed(2)}cqw)`"
    ><slot>{{ text }}</slot></span
  >
</template>

<style scoped>
.fit {
  white-space: nowrap;
}
</style>
