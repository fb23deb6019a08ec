<script setup lang="ts">
import { parse } from 'csv-parse/browser/esm/sync'
import { computed, ref, watch } from 'vue'
import { repeatedAmong } from '#core/school/names.ts'
import { hasColumns, likelyNameColumn, namesInLines, namesInRows } from '#core/school/pasted-names.ts'
import { listed } from '#locales/wording/text.ts'
import { t } from '../words/words.ts'

/** One name a line. Rows of several cells are first turned into that, by choosing their columns. */
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })

const rows = computed((): string[][] =>
  hasColumns(text.value)
    ? parse(text.value, {
        delimiter: '\t',
        relax_quotes: true,
        relax_column_count: true,
        skip_records_with_error: true,
        skip_records_with_empty_values: true,
      })
    : [],
)
// Names that were there before the paste are lines of one cell.
const pasted = computed(() => rows.value.filter((row) => row.length > 1))
const columns = ref<number[]>([])
const hasHeadings = ref(false)
watch(
  () => pasted.value.length > 0,
  () => (columns.value = [likelyNameColumn(pasted.value)]),
  { immediate: true },
)

const names = computed(() =>
  rows.value
    .filter((row) => !hasHeadings.value || row !== pasted.value[0])
    .flatMap((row) => namesInRows([row], row.length > 1 ? columns.value : [0])),
)
const repeated = computed(() =>
  repeatedAmong(pasted.value.length > 0 ? names.value : namesInLines(text.value)),
)
</script>

<template>
  <label class="field">{{ label }}<textarea v-model="text" rows="8" /></label>
  <div v-if="pasted.length" class="stack" role="group" :aria-label="t('classes.whichColumns')">
    <b>{{ t('classes.whichColumns') }}</b>
    <div class="row">
      <label v-for="(cell, column) in pasted[0]" :key="column" class="choice"
        ><input v-model="columns" type="checkbox" :value="column" />{{ cell.trim() || '–' }}</label
      >
    </div>
    <label class="choice"><input v-model="hasHeadings" type="checkbox" />{{ t('classes.headings') }}</label>
    <p class="soft">{{ listed(t, names.slice(0, 5)) }}{{ names.length > 5 ? '…' : '' }}</p>
    <button type="button" class="primary" :disabled="columns.length === 0" @click="text = names.join('\n')">
      {{ t('classes.useNames', { count: names.length }) }}
    </button>
  </div>
  <p v-if="repeated.length" class="caution" role="status">
    {{ t('classes.repeated', { names: listed(t, repeated) }) }}
  </p>
</template>
