<script setup lang="ts">
import { computed } from 'vue'
import type { Chip } from '#core/money/chips.ts'
import { cutChips } from '#core/money/cut.ts'
import { showAmount } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import { t } from '../words/words.ts'
import ChipFace from './ChipFace.vue'

const {
  amount,
  chips,
  size = 48,
  within = Infinity,
} = defineProps<{
  amount: Money
  chips: readonly Chip[]
  size?: number
  /** Keeps to one row of at most this width. */ within?: number
}>()

/** The room that the words about an amount left over take. */
const WORDS_IN_PILES = 3

const cut = computed(() => cutChips(amount, chips))
const piles = computed(() => cut.value.stacks.length + Number(cut.value.short > 0))
/** A pile with its count beside it is about two chips wide. Where that does not fit, the count goes underneath. */
const tight = computed(() => (piles.value + (cut.value.short > 0 ? WORDS_IN_PILES : 0)) * size * 1.8 > within)
const chipSize = computed(() => (tight.value ? Math.min(size * 0.78, within / piles.value - 2) : size))
</script>

<template>
  <span class="cut" :class="{ tight }" :style="{ '--chip': `${chipSize}px` }">
    <span v-for="stack in cut.stacks" :key="stack.value" class="pile"
      ><ChipFace :chip="stack" />×{{ stack.count }}</span
    >
    <span v-if="cut.short > 0" class="loss">{{
      tight ? `+${showAmount(cut.short)}` : t('table.short', { amount: showAmount(cut.short) })
    }}</span>
  </span>
</template>

<style scoped>
.cut {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px calc(var(--chip) * 0.25);
  font-size: max(12px, var(--chip) * 0.38);
  font-weight: 600;
}

.pile {
  display: inline-flex;
  align-items: center;
  gap: calc(var(--chip) * 0.08);
}

.tight {
  flex-wrap: nowrap;
  gap: calc(var(--chip) * 0.08);
  line-height: 1;
}

.tight .pile {
  flex-direction: column;
  gap: 1px;
}
</style>
