<script setup lang="ts">
import { shallowRef } from 'vue'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import type { Output } from '#service/protocol.ts'
import JobStatus from '../controls/JobStatus.vue'
import { download, nameFromLedger } from '../service/files.ts'
import { useJob } from '../service/job.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

const { filter } = defineProps<{ filter: HistoryFilter }>()

const service = useService()
const job = useJob()
const counts = shallowRef<(Output<'ledger.export'> & { format: 'csv' | 'jsonl' }) | null>(null)

async function save(format: 'csv' | 'jsonl'): Promise<void> {
  const result = await job.call('ledger.export', { format, filter })
  await download(result.file, nameFromLedger(`tableside-rounds.${format}`))
  counts.value = { ...result, format }
}
</script>

<template>
  <div v-if="service.role !== 'table'" class="stack">
    <div class="row">
      <button @click="job.run(() => save('csv'))">{{ t('ledger.export.csv') }}</button>
    </div>
    <details>
      <summary>{{ t('common.advanced') }}</summary>
      <div class="row">
        <button @click="job.run(() => save('jsonl'))">{{ t('ledger.export.jsonl') }}</button>
        <slot />
      </div>
    </details>
    <JobStatus :job />
    <p v-if="counts" role="status">
      {{ t('ledger.exported', { count: counts.rounds }) }}
      {{ counts.leftOut ? t('ledger.leftOut', { count: counts.leftOut }) : '' }}
    </p>
    <p v-if="counts && counts.units.length > 1" class="caution" role="status">
      {{ t(`ledger.units.${counts.format}`, { units: counts.units.join(' / ') }) }}
    </p>
  </div>
</template>
