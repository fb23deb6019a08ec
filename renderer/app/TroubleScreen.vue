<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import type { Output } from '#service/protocol.ts'
import FileButton from '../ui/controls/FileButton.vue'
import JobStatus from '../ui/controls/JobStatus.vue'
import { withUpload } from '../ui/service/files.ts'
import { useJob } from '../ui/service/job.ts'
import { useService } from '../ui/service/store.ts'
import { showTime } from '../ui/words/time.ts'
import { t } from '../ui/words/words.ts'

const { refusal } = defineProps<{ refusal: Refusal }>()

const service = useService()
const job = useJob()
const damaged = refusal.code === 'ledger.damaged'
const backup = shallowRef<Output<'ledger.good-backup'>>()

if (damaged) void job.run(async () => (backup.value = await job.call('ledger.good-backup', null)))

const restoreFile = (file: File): Promise<void> =>
  job.run(() => withUpload(file, (ticket) => job.call('ledger.restore', { file: ticket })))
</script>

<template>
  <main class="stack">
    <h1>{{ t('app.cannotOpen') }}</h1>
    <p class="problem" role="alert">{{ wordRefusal(t, refusal) }}</p>
    <p v-if="backup !== undefined">
      {{ backup ? t('ledger.offer', { time: showTime(backup.at) }) : t('ledger.noGoodBackup') }}
    </p>
    <div class="row">
      <button
        v-if="backup"
        class="primary"
        @click="job.run(() => job.call('ledger.restore', { backup: backup!.name }))"
      >
        {{ t('ledger.restore') }}
      </button>
      <FileButton v-if="damaged" @pick="restoreFile">{{ t('ledger.restoreFile') }}</FileButton>
      <button v-else @click="service.refresh()">{{ t('common.retry') }}</button>
    </div>
    <JobStatus :job />
  </main>
</template>

<style scoped>
main {
  max-width: 680px;
  margin: auto;
  padding: 20vh 24px 0;
}
</style>
