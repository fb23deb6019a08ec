<script setup lang="ts">
import type { Chip } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import ChipPile from './ChipPile.vue'

/** What each chip looks like from the side. */
defineProps<{ chips: readonly Chip[] }>()
</script>

<template>
  <p class="legend">
    <span v-for="{ value } in chips" :key="value"
      ><ChipPile :pile="[value]" :chips />{{ showAmount(value) }}</span
    >
  </p>
</template>

<style scoped>
.legend {
  --pile: 32px;

  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  font-size: 13px;
}

.legend > span {
  display: inline-flex;
  align-items: center;
  gap: 3px;
}
</style>
