<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { type Money, sum } from '#core/money/money.ts'
import AmountField from '#renderer/ui/money/AmountField.vue'
import ChipFace from '#renderer/ui/money/ChipFace.vue'
import { useService } from '#renderer/ui/service/store.ts'

/** An amount that is typed, or built from the table's chips by a dealer with no keyboard. */
defineProps<{ label: string }>()
const amount = defineModel<Money | null>({ required: true })

const { chips } = useService().table.settings
const root = useTemplateRef('root')
onMounted(() => root.value?.querySelector('input')?.focus())

function add(chip: Money): void {
  amount.value = amount.value ? sum([amount.value, chip]) : chip
}
</script>

<template>
  <div ref="root" class="stack">
    <AmountField v-model="amount" :label required />
    <div class="chips" @mousedown.prevent>
      <button v-for="chip in chips" :key="chip.value" type="button" @click="add(chip.value)">
        <span class="for-readers">+</span><ChipFace :chip />
      </button>
    </div>
  </div>
</template>

<style scoped>
.chips {
  --chip: 52px;

  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
}

button {
  padding: 0;
  border-radius: 50%;
  background: none;
}
</style>
