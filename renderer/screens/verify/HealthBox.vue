<script setup lang="ts">
import { wordFinding } from '#locales/records/audit.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { useCopies } from '#renderer/ui/ledger/copies.ts'
import CopyStatus from '#renderer/ui/ledger/CopyStatus.vue'
import { useLedgerState } from '#renderer/ui/ledger/health.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { t } from '#renderer/ui/words/words.ts'

const health = useLedgerState('ledger.health')
const job = useJob()
const copies = useCopies(job)
</script>

<template>
  <section v-if="health?.flaw || health?.loss" class="box" data-test="health">
    <template v-if="health.loss">
      <h2>⚠ {{ t('health.loss') }}</h2>
      <p class="problem">{{ wordRefusal(t, { code: 'ledger.entries-lost', values: health.loss }) }}</p>
      <p>{{ t('health.lossExplained') }}</p>
      <div class="row">
        <button @click="job.run(() => job.call('ledger.accept-loss', null))">{{ t('health.seen') }}</button>
      </div>
    </template>
    <template v-if="health.flaw">
      <h2>⚠ {{ t('health.flaw') }}</h2>
      <p class="problem">{{ wordFinding(t, health.flaw) }}</p>
      <p>{{ t('health.flawExplained') }}</p>
      <div class="row">
        <button @click="copies.salvage(null)">{{ t('backup.salvage') }}</button>
      </div>
    </template>
    <CopyStatus :copies />
  </section>
</template>
