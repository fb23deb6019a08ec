<script setup lang="ts">
import { computed } from 'vue'

const { text, size } = defineProps<{ text: string; size: number }>()

/** The text's width in ems, near enough, so that CSS can shrink it to its container with no measuring. */
const ems = computed(() =>
  Array.from(text).reduce(
    (width, mark) =>
      width + (/[ ,.]/.test(mark) ? 0.3 : mark > '\u2e7f' ? 1.02 : /[a-z]/.test(mark) ? 0.56 : 0.69),
    0,
  ),
)
</script>

<template>
  <span class="fit" :style="`font-size: min(${size}px, ${(100 / ems).toFixed(2)}cqw)`"
    ><slot>{{ text }}</slot></span
  >
</template>

<style scoped>
.fit {
  white-space: nowrap;
}
</style>
