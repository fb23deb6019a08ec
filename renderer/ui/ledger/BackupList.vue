<script setup lang="ts">
import { showTime } from '../words/time.ts'
import { t } from '../words/words.ts'
import type { Backup } from './health.ts'

defineProps<{ backups: readonly Backup[] }>()
defineEmits<{ restore: [backup: Backup] }>()

const TONES = { good: 'gain', flawed: 'loss', unchecked: 'soft' }
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>{{ t('backup.made') }}</th>
        <th>{{ t('backup.holds') }}</th>
        <th colspan="2">{{ t('backup.audit') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="backup in backups" :key="backup.path" data-test="backup">
        <td>
          {{ showTime(backup.at) }}
          <small class="soft"
            >{{ t(`ledger.${backup.kind}`) }} · {{ (backup.bytes / 1e6).toFixed(1) }} MB</small
          >
        </td>
        <td>
          {{ backup.rounds === null ? t('backup.unreadable') : t('backup.rounds', { count: backup.rounds }) }}
          <small v-if="backup.lastRoundAt" class="soft">{{
            t('backup.last', { time: showTime(backup.lastRoundAt) })
          }}</small>
        </td>
        <td :class="TONES[backup.check]">{{ t(`backup.${backup.check}`) }}</td>
        <td class="number">
          <button @click="$emit('restore', backup)">{{ t('ledger.restore') }}</button>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
small {
  display: block;
  font-size: 13px;
}

button {
  white-space: nowrap;
}
</style>
