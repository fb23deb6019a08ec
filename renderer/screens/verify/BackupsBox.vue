<script lang="ts">
// A restore starts every screen afresh, so word of it has to outlive the component.
const restored = shallowRef(false)
</script>

<script setup lang="ts">
import { shallowRef } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { dayOf } from '#locales/wording/day.ts'
import FileButton from '#renderer/ui/controls/FileButton.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { download, nameFromLedger, withUpload } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const job = useJob()
const { data: about, refresh } = useQuery('ledger.about', () => null)
const restoring = shallowRef<File | { name: string; at: number } | null>(null)

onBeforeRouteLeave(() => void (restored.value = false))

async function backUp(): Promise<void> {
  restored.value = false
  await job.call('ledger.back-up', null)
  refresh()
}

async function saveCopy(): Promise<void> {
  await download(await job.call('ledger.copy', null), nameFromLedger(`tableside-${dayOf(Date.now())}.sqlite`))
}

function restore(copy: File | { name: string }): void {
  void job.run(async () => {
    restored.value = false
    if (copy instanceof File) await withUpload(copy, (file) => job.call('ledger.restore', { file }))
    else await job.call('ledger.restore', { backup: copy.name })
    restored.value = true
  })
}
</script>

<template>
  <section v-if="about" class="box">
    <h2>{{ t('ledger.backups') }}</h2>
    <p class="soft">{{ t('ledger.backupsExplained') }}</p>
    <p class="soft path">{{ about.path }}</p>
    <ProblemNote
      :text="about.backupProblem ? `${t('ledger.backupFailed')} ${wordRefusal(t, about.backupProblem)}` : ''"
    />
    <div class="row">
      <button @click="job.run(backUp)">{{ t('ledger.backUpNow') }}</button>
      <button @click="job.run(saveCopy)">{{ t('ledger.saveCopy') }}</button>
      <FileButton @pick="restoring = $event">{{ t('ledger.restoreFile') }}</FileButton>
    </div>
    <JobStatus :job />
    <p v-if="restored" class="gain" role="status">{{ t('ledger.restored') }}</p>
    <table v-if="about.backups.length">
      <tbody>
        <tr v-for="backup in about.backups" :key="backup.name">
          <td>{{ showTime(backup.at) }}</td>
          <td>{{ t(`ledger.${backup.kind}`) }}</td>
          <td class="number">{{ (backup.bytes / 1e6).toFixed(1) }} MB</td>
          <td class="number">
            <button @click="restoring = backup">{{ t('ledger.restore') }}</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft">{{ t('ledger.noBackups') }}</p>
  </section>
  <FormDialog
    v-if="restoring"
    :title="'at' in restoring ? showTime(restoring.at) : restoring.name"
    :action="t('ledger.restore')"
    :submit="() => restore(restoring!)"
    danger
    @close="restoring = null"
  >
    <p>{{ t('ledger.restoreExplained') }}</p>
  </FormDialog>
</template>

<style scoped>
.path {
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
