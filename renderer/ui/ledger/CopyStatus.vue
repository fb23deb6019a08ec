<script setup lang="ts">
import { wordSalvage } from '#locales/records/audit.ts'
import AppDialog from '../controls/AppDialog.vue'
import JobStatus from '../controls/JobStatus.vue'
import { t } from '../words/words.ts'
import type { Copies } from './copies.ts'

const { copies } = defineProps<{ copies: Copies }>()
const { job, flawed, salvaged, restore, salvage } = copies
</script>

<template>
  <JobStatus :job />
  <p v-if="salvaged" role="status">{{ wordSalvage(t, salvaged) }}</p>
  <AppDialog v-if="flawed" :title="t('backup.flawedTitle')" :width="620" @close="flawed = null">
    <div class="stack">
      <p>{{ t('backup.flawedExplained') }}</p>
      <div class="row end">
        <button @click="flawed = null">{{ t('common.cancel') }}</button>
        <button @click="salvage(flawed)">{{ t('backup.salvage') }}</button>
        <button class="danger" @click="restore(flawed, true)">{{ t('backup.restoreAnyway') }}</button>
      </div>
    </div>
  </AppDialog>
</template>
