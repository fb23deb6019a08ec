<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_CHIP_COUNT, type TrayCount, type TrayFigures } from '#core/books/tray.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { total } from '#core/money/money.ts'
import type { Settings } from '#core/table/settings.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ChipFace from '#renderer/ui/money/ChipFace.vue'
import { t } from '#renderer/ui/words/words.ts'
import TrayTable from './TrayTable.vue'

const { settings } = defineProps<{
  title: string
  action: string
  caution: string
  settings: Settings
  /** For a closing count: the books to set it against. */
  figures?: TrayFigures
  save: (count: TrayCount) => unknown
}>()

const typed = ref<(number | '')[]>(settings.chips.map(() => ''))
const count = computed(() =>
  settings.chips.map(({ value }, index) => ({
    value,
    count: Math.min(Math.max(Math.trunc(Number(typed.value[index])), 0), MAX_CHIP_COUNT),
  })),
)
const blank = computed(() => typed.value.every((each) => each === ''))
</script>

<template>
  <FormDialog :title :action :submit="() => save(count)" :disabled="blank" :width="figures ? 880 : 460">
    <p v-if="caution" class="caution">{{ caution }}</p>
    <div :class="{ both: figures }">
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
      <TrayTable
        v-if="figures"
        :figures="{ ...figures, counted: blank ? null : total([valueOfStacks(count)]) }"
        :currency="settings.currency"
      />
    </div>
  </FormDialog>
</template>

<style scoped>
.both {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: 40px;
}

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
