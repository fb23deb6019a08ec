<script setup lang="ts">
import { showTime } from '../words/time.ts'
import { t } from '../words/words.ts'
import type { Backup } from './health.ts'

defineProps<{ backups: readonly Backup[] }>()
defineEmits<{ restore: [backup: Backup] }>()

const TONES = { good: 'gain', flawed: 'loss', unchecked: 'soft' }

function contentsOf({ rounds, lastRoundAt, bytes, second, otherLedger }: Backup): string {
  return [
    otherLedger && t('backup.otherLedger'),
    rounds === null ? t('backup.unreadable') : t('backup.rounds', { count: rounds }),
    lastRoundAt && t('backup.last', { time: showTime(lastRoundAt) }),
    `${(bytes / 1e6).toFixed(1)}\u00a0MB`,
    second && t('backup.second'),
  ]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <ul>
    <li v-for="backup in backups" :key="backup.path" class="row" data-test="backup">
      <div class="grow">
        <p>
          {{ showTime(backup.at) }} ·
          {{ t(`ledger.${backup.kind}`) }}
        </p>
        <p class="soft small">{{ contentsOf(backup) }}</p>
      </div>
      <span :class="TONES[backup.check]">{{ t(`backup.${backup.check}`) }}</span>
      <button @click="$emit('restore', backup)">{{ t('ledger.restore') }}</button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

li {
  flex-wrap: nowrap;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}

.small {
  font-size: 13px;
}

span,
button {
  flex: none;
}

span {
  font-size: 14px;
}
</style>
