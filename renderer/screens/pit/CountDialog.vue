<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_CHIP_COUNT, type TrayCount } from '#core/books/tray.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import type { Settings } from '#core/table/settings.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ChipFace from '#renderer/ui/money/ChipFace.vue'
import { t } from '#renderer/ui/words/words.ts'

const { settings, earlier } = defineProps<{
  title: string
  action: string
  /** Why the tray cannot be counted now. */
  refusal: string
  settings: Settings
  /** The count that this one checks, with which the fields start. */
  earlier?: TrayCount | null
  save: (count: TrayCount) => unknown
}>()

const typed = ref(
  settings.chips.map((chip) => earlier?.find(({ value }) => value === chip.value)?.count || ''),
)
const count = computed(() =>
  settings.chips.map(({ value }, index) => ({
    value,
    count: Math.min(Math.max(Math.trunc(Number(typed.value[index])), 0), MAX_CHIP_COUNT),
  })),
)
const blank = computed(() => typed.value.every((each) => each === ''))
</script>

<template>
  <FormDialog :title :action :submit="() => save(count)" :disabled="blank || !!refusal">
    <p v-if="refusal" class="caution" role="status">{{ refusal }}</p>
    <slot v-else />
    <div class="count">
      <label v-for="(chip, index) in settings.chips" :key="chip.value">
        <ChipFace :chip />
        <input
          v-model.number="typed[index]"
          type="number"
          min="0"
          :max="MAX_CHIP_COUNT"
          :aria-label="t('pit.chipsOf', { value: showAmount(chip.value) })"
        />
        <span class="number">{{
          showAmount(valueOfStacks(count.slice(index, index + 1)), settings.currency)
        }}</span>
      </label>
      <p class="number">
        <b>{{ t('common.total') }} {{ showAmount(valueOfStacks(count), settings.currency) }}</b>
      </p>
    </div>
  </FormDialog>
</template>

<style scoped>
.count {
  --chip: 42px;

  display: grid;
  gap: 6px;
}

label {
  display: grid;
  grid-template-columns: auto 130px 1fr;
  align-items: center;
  gap: 14px;
}
</style>
