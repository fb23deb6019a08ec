<script setup lang="ts">
import { useRouter } from 'vue-router'
import JobStatus from '../controls/JobStatus.vue'
import { useJob } from '../service/job.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

const router = useRouter()
const service = useService()
const job = useJob()

async function toggle(): Promise<void> {
  const sample = !service.table.sample
  await job.call('ledger.show-sample', sample)
  await router.push(sample ? '/history' : '/table')
}
</script>

<template>
  <button @click="job.run(toggle)">
    {{ t(service.table.sample ? 'ledger.leaveSample' : 'ledger.openSample') }}
  </button>
  <JobStatus :job />
</template>
