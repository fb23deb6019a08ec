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
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import BackupList from '#renderer/ui/ledger/BackupList.vue'
import { type Copy, useCopies } from '#renderer/ui/ledger/copies.ts'
import CopyStatus from '#renderer/ui/ledger/CopyStatus.vue'
import { useLedgerState } from '#renderer/ui/ledger/health.ts'
import { download, nameFromLedger } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import SecondFolder from './SecondFolder.vue'

const service = useService()
const job = useJob()
const copies = useCopies(job, () => (restored.value = true))
const about = useLedgerState('ledger.about')
const restoring = shallowRef<Copy | null>(null)

onBeforeRouteLeave(() => void (restored.value = false))

async function backUp(): Promise<void> {
  restored.value = false
  await job.call('ledger.back-up', null)
}

async function saveCopy(): Promise<void> {
  await download(await job.call('ledger.copy', null), nameFromLedger(`tableside-${dayOf(Date.now())}.sqlite`))
}

function choose(copy: Copy): void {
  restored.value = false
  if ('check' in copy && copy.check === 'flawed') copies.flawed.value = copy
  else restoring.value = copy
}
</script>

<template>
  <section v-if="about" class="box">
    <h2>{{ t('ledger.backups') }}</h2>
    <p class="soft">{{ t('ledger.backupsExplained') }}</p>
    <p v-if="!service.table.sample" class="soft path">{{ t('backup.ledgerAt', { path: about.path }) }}</p>
    <ProblemNote
      :text="about.backupProblem ? `${t('ledger.backupFailed')} ${wordRefusal(t, about.backupProblem)}` : ''"
    />
    <div class="row">
      <button @click="job.run(backUp)">{{ t('ledger.backUpNow') }}</button>
      <button @click="job.run(saveCopy)">{{ t('ledger.saveCopy') }}</button>
      <FileButton @pick="choose">{{ t('ledger.restoreFile') }}</FileButton>
    </div>
    <CopyStatus :copies />
    <p v-if="restored" class="gain" role="status">{{ t('ledger.restored') }}</p>
    <BackupList v-if="about.backups.length" :backups="about.backups" @restore="choose" />
    <p v-else class="soft">{{ t('ledger.noBackups') }}</p>
  </section>
  <SecondFolder v-if="about && !service.table.sample" :about @restore="choose" />
  <FormDialog
    v-if="restoring"
    :title="'at' in restoring ? showTime(restoring.at) : restoring.name"
    :action="t('ledger.restore')"
    :submit="() => copies.restore(restoring!)"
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
