<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Audit } from '#core/books/findings.ts'
import { wordAudit } from '#locales/records/audit.ts'
import { listed } from '#locales/wording/text.ts'
import FileButton from '#renderer/ui/controls/FileButton.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import ExportButtons from '#renderer/ui/ledger/ExportButtons.vue'
import SampleButton from '#renderer/ui/ledger/SampleButton.vue'
import StartNewButton from '#renderer/ui/ledger/StartNewButton.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { withUpload } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import BackupsBox from './BackupsBox.vue'
import HealthBox from './HealthBox.vue'

const service = useService()

const auditing = useJob()
const head = useDraft('chain head', () => '')
// A head that waited is part of the next audit, and so must be seen.
const headWaited = head.value !== ''
const audit = shallowRef<Audit | null>(null)

const importing = useJob()
const imported = shallowRef<{ added: number; known: number } | null>(null)
const asking = shallowRef<{ text: string; answer: (yes: boolean) => void } | null>(null)

async function runAudit(): Promise<void> {
  audit.value = null
  audit.value = await auditing.call('ledger.audit', head.value.trim() || null)
}

async function runImport(file: File): Promise<void> {
  imported.value = null
  imported.value = await withUpload(file, async (ticket) =>
    !service.isSchool || (await mayHoldUp(ticket)) ? importing.call('ledger.import', ticket) : null,
  )
}

/** No table can key anything while an import writes. */
async function mayHoldUp(ticket: string): Promise<boolean> {
  const { added, dealing } = await importing.call('ledger.check-import', ticket)
  if (added === 0 || dealing.length === 0) return true
  const text = t('school.importHoldsUp', { count: added, tables: listed(t, dealing.map(tableName)) })
  return new Promise<boolean>((answer) => (asking.value = { text, answer })).finally(
    () => (asking.value = null),
  )
}
</script>

<template>
  <div class="columns">
    <div class="stack">
      <HealthBox />
      <form class="box" @submit.prevent="auditing.run(runAudit)">
        <h2>{{ t('ledger.audit') }}</h2>
        <p class="soft">{{ t('ledger.auditExplained') }}</p>
        <details :open="headWaited">
          <summary>{{ t('common.advanced') }}</summary>
          <label class="field"
            >{{ t('ledger.headOptional') }}<input v-model="head" maxlength="100" autocomplete="off"
          /></label>
        </details>
        <div class="row">
          <button class="primary">{{ t('ledger.runAudit') }}</button>
        </div>
        <JobStatus :job="auditing" />
        <div v-if="audit" :class="audit.ok ? 'gain' : 'problem'" role="status" data-test="audit">
          <p v-for="line in wordAudit(t, audit)" :key="line">{{ line }}</p>
        </div>
      </form>
      <section class="box">
        <h2>{{ t('ledger.transfer') }}</h2>
        <p class="soft">{{ t('ledger.transferExplained') }}</p>
        <ExportButtons :filter="{}">
          <FileButton accept=".json,.jsonl" @pick="(file) => importing.run(() => runImport(file))">{{
            t('ledger.import')
          }}</FileButton>
        </ExportButtons>
        <p v-if="service.hasTables" class="soft">
          {{ t('school.importsTo', { name: tableName(service.table.id) }) }}
        </p>
        <JobStatus :job="importing" />
        <FormDialog
          v-if="asking"
          :title="t('ledger.import')"
          :action="t('school.importNow')"
          :submit="() => asking?.answer(true)"
          @close="asking?.answer(false)"
        >
          <p>{{ asking.text }}</p>
        </FormDialog>
        <p v-if="imported" role="status">{{ t('ledger.imported', imported) }}</p>
      </section>
      <section class="box">
        <h2>{{ t('ledger.others') }}</h2>
        <p class="soft">{{ t('ledger.sampleExplained') }}</p>
        <div class="row"><SampleButton /><StartNewButton v-if="!service.table.sample" /></div>
      </section>
    </div>
    <div class="stack">
      <BackupsBox />
    </div>
  </div>
</template>
