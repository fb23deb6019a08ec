<script setup lang="ts">
import type { Chip } from '#core/money/chips.ts'
import type { Money } from '#core/money/money.ts'
import { isSpoilt } from '../keys/amount-keys.ts'
import ChipFace from '../money/ChipFace.vue'
import { t } from '../words/words.ts'

defineProps<{ label: string; typed: string; standing: string; chips: readonly Chip[] }>()
defineEmits<{ add: [value: Money]; clear: [] }>()
</script>

<template>
  <div class="amount-pad">
    <div class="line">
      <span class="soft">{{ label }}</span>
      <output :class="{ standing: !typed, loss: isSpoilt(typed) }" data-test="amount">{{
        typed || standing
      }}</output>
      <button :disabled="!typed" @click="$emit('clear')">{{ t('table.clear') }}</button>
    </div>
    <div class="chips">
      <button v-for="chip in chips" :key="chip.value" @click="$emit('add', chip.value)">
        <span class="for-readers">+</span><ChipFace :chip />
      </button>
    </div>
    <div class="line"><slot /></div>
  </div>
</template>

<style scoped>
.amount-pad {
  display: grid;
  align-content: space-between;
}

.line {
  display: flex;
  align-items: center;
  gap: 8px;
}

output {
  flex: 1;
  padding: 0 12px;
  border-bottom: 2px solid var(--gold);
  font-size: 32px;
  font-weight: 700;
}

.standing {
  color: var(--faint);
}

.chips {
  --chip: 56px;

  display: flex;
  justify-content: space-evenly;
}

.chips button {
  padding: 0;
  border-radius: 50%;
  background: none;
}
</style>
