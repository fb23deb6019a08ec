<script setup lang="ts">
import { shallowRef } from 'vue'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import JobStatus from '../controls/JobStatus.vue'
import { download } from '../service/files.ts'
import { useJob } from '../service/job.ts'
import { t } from '../words/words.ts'

const { filter } = defineProps<{ filter: HistoryFilter }>()

const job = useJob()
const counts = shallowRef<{ rounds: number; leftOut: number } | null>(null)

async function save(format: 'csv' | 'jsonl'): Promise<void> {
  const result = await job.call('ledger.export', { format, filter })
  await download(result.file, `tableside-rounds.${format}`)
  counts.value = result
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <button v-for="format in ['csv', 'jsonl'] as const" :key="format" @click="job.run(() => save(format))">
        {{ t(`ledger.export.${format}`) }}
      </button>
      <slot />
    </div>
    <JobStatus :job />
    <p v-if="counts" role="status">
      {{ t('ledger.exported', { count: counts.rounds }) }}
      {{ counts.leftOut ? t('ledger.leftOut', { count: counts.leftOut }) : '' }}
    </p>
  </div>
</template>
