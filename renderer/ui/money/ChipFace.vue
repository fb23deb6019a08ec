<script setup lang="ts">
import { computed } from 'vue'
import type { Chip } from '#core/money/chips.ts'
import { makeAmount } from '#core/money/money.ts'
import { compactNumbers } from '../words/words.ts'
import { paintOf } from './chip-paint.ts'

const { chip } = defineProps<{ chip: Chip }>()

const label = computed(() => compactNumbers.value.format(makeAmount(chip.value) as `${number}`))
</script>

<template>
  <span class="chip" :style="`${paintOf(chip.colour)} --length: ${label.length}`">
    <span>{{ label }}</span>
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  flex: none;
  width: var(--chip, 48px);
  height: var(--chip, 48px);
  padding: calc(var(--chip, 48px) * 0.1);
  border-radius: 50%;
  background: repeating-conic-gradient(var(--spots) 0 14deg, var(--face) 14deg 45deg);
  box-shadow: 0 0 0 1px rgb(255 255 255 / 30%);
  color: var(--spots);
  font-size: calc(var(--chip, 48px) * min(0.38, 1.02 / var(--length)));
  font-variant-numeric: normal;
  font-weight: 700;
  line-height: 1;
  vertical-align: middle;
  white-space: nowrap;
}

.chip span {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  min-width: 0;
  border-radius: 50%;
  background-color: var(--face);
}
</style>
