<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'
import type { Output } from '#service/protocol.ts'
import FileButton from '../ui/controls/FileButton.vue'
import BackupList from '../ui/ledger/BackupList.vue'
import { useCopies } from '../ui/ledger/copies.ts'
import CopyStatus from '../ui/ledger/CopyStatus.vue'
import { useLedgerState } from '../ui/ledger/health.ts'
import StartNewButton from '../ui/ledger/StartNewButton.vue'
import { download } from '../ui/service/files.ts'
import { useJob } from '../ui/service/job.ts'
import { showTime } from '../ui/words/time.ts'
import { t } from '../ui/words/words.ts'

const { refusal } = defineProps<{ refusal: Refusal }>()

const job = useJob()
const copies = useCopies(job)
const about = useLedgerState('ledger.about')
const all = computed(() => [...(about.value?.backups ?? []), ...(about.value?.secondBackups ?? [])])
const good = shallowRef<Output<'ledger.good-backup'>>()
const isRescued = computed(
  () => good.value?.kind === 'rescued' && good.value.path === (refusal.values.rescued || good.value.path),
)

void job.run(async () => (good.value = await job.call('ledger.good-backup', null)))

async function saveRescued(): Promise<void> {
  await download(await job.call('ledger.copy', null), 'tableside-rescued.sqlite')
}
</script>

<template>
  <p v-if="refusal.values.rescued">{{ t('trouble.rescued', { path: refusal.values.rescued }) }}</p>
  <p v-else-if="refusal.code === 'ledger.disturbed'">{{ t('trouble.notRescued') }}</p>
  <p v-if="refusal.values.rescued && good !== undefined && !isRescued" class="caution">
    {{ t('trouble.rescuedFlawed') }}
  </p>
  <template v-if="good">
    <p>
      {{ t('trouble.offer', { time: showTime(good.at), count: good.rounds ?? 0 }) }}
      {{ refusal.code === 'ledger.gone' ? '' : t('trouble.keeps') }}
    </p>
    <div class="row">
      <button class="primary" @click="copies.restore(good)">
        {{ t(isRescued ? 'trouble.carryOn' : 'trouble.carryOnOlder') }}
      </button>
    </div>
  </template>
  <p v-else-if="good === null">{{ t('trouble.none') }}</p>
  <p v-else-if="job.busy.value">{{ t('trouble.looking') }}</p>
  <CopyStatus :copies />
  <div v-show="good !== undefined || !job.busy.value" class="row">
    <button v-if="refusal.code === 'ledger.damaged'" @click="copies.salvage(null)">
      {{ t('backup.salvage') }}
    </button>
    <button v-else @click="job.run(() => job.call('ledger.reopen', null))">
      {{ t(refusal.code === 'ledger.gone' ? 'trouble.lookAgain' : 'trouble.openPresent') }}
    </button>
    <button v-if="refusal.values.rescued" @click="job.run(saveRescued)">{{ t('ledger.saveCopy') }}</button>
    <FileButton @pick="copies.restore">{{ t('ledger.restoreFile') }}</FileButton>
    <StartNewButton />
  </div>
  <details v-if="all.length">
    <summary>{{ t('trouble.all') }}</summary>
    <BackupList :backups="all" @restore="copies.restore" />
  </details>
</template>
