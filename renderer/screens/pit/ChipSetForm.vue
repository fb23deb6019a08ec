<script setup lang="ts">
import { type Chip, CHIP_COLOURS } from '#core/money/chips.ts'
import type { Currency } from '#core/money/format.ts'
import { MAX_STAKE, times, units } from '#core/money/money.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import ChipFace from '#renderer/ui/money/ChipFace.vue'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ currency: Currency }>()
const chips = defineModel<Chip[]>({ required: true })

function add(): void {
  const colour = CHIP_COLOURS.find((each) => !chips.value.some((chip) => chip.colour === each)) ?? 'grey'
  const value = times(chips.value.at(-1)?.value || units(1), 5)
  chips.value = [...chips.value, { value: value > MAX_STAKE ? MAX_STAKE : value, colour }]
}
</script>

<template>
  <div v-for="(chip, index) in chips" :key="index" class="denomination">
    <ChipFace v-if="chip.value" :chip /><span v-else />
    <AmountField v-model="chip.value" :label="t('settings.chipValue')" :currency required />
    <ChoiceField
      v-model="chip.colour"
      :label="t('settings.chipColour')"
      :options="CHIP_COLOURS"
      :word="(each) => t(`value.${each}`)"
    />
    <button
      type="button"
      class="quiet"
      :disabled="chips.length === 1"
      @click="chips = chips.toSpliced(index, 1)"
    >
      {{ t('common.remove') }}
    </button>
  </div>
  <div class="row">
    <button type="button" :disabled="chips.length >= CHIP_COLOURS.length" @click="add">
      {{ t('settings.addChip') }}
    </button>
  </div>
</template>

<style scoped>
.denomination {
  --chip: 44px;

  display: grid;
  grid-template-columns: 44px 1fr 1fr auto;
  align-items: end;
  gap: 10px;
}

/* The first row's labels head the columns. The rest keep theirs for screen readers. */
.denomination + .denomination :deep(.field) {
  gap: 0;
  font-size: 0;
}

.denomination + .denomination {
  align-items: start;
}

.denomination :deep(small) {
  font-size: 12px;
}
</style>
