<script setup lang="ts">
import { ref } from 'vue'
import type { Output } from '#service/protocol.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import BackupList from '#renderer/ui/ledger/BackupList.vue'
import type { Backup } from '#renderer/ui/ledger/health.ts'
import { host } from '#renderer/ui/service/host.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ about: Output<'ledger.about'> }>()
defineEmits<{ restore: [backup: Backup] }>()

const job = useJob()
const typed = ref('')

const use = (folder: string | null): Promise<void> => job.run(() => job.call('ledger.second-folder', folder))

async function choose(): Promise<void> {
  const folder = await host.pickFolder?.()
  if (folder) await use(folder)
}
</script>

<template>
  <section class="box" data-test="second-folder">
    <h2>{{ t('backup.second') }}</h2>
    <p v-if="about.secondFolder" class="soft path">{{ about.secondFolder }}</p>
    <p v-else class="soft">{{ t('backup.secondExplained') }}</p>
    <ProblemNote
      :text="about.secondProblem ? `${t('health.secondFailed')} ${wordRefusal(t, about.secondProblem)}` : ''"
    />
    <div v-if="about.secondFolder || host.pickFolder" class="row">
      <button v-if="host.pickFolder" @click="choose">{{ t('backup.chooseFolder') }}</button>
      <button v-if="about.secondFolder" @click="use(null)">{{ t('backup.stopSecond') }}</button>
    </div>
    <form v-else class="row" @submit.prevent="use(typed)">
      <label class="field grow"
        >{{ t('backup.folder') }}<input v-model="typed" required maxlength="1000"
      /></label>
      <button>{{ t('backup.useFolder') }}</button>
    </form>
    <ProblemNote :text="job.problem.value" />
    <BackupList
      v-if="about.secondBackups.length"
      :backups="about.secondBackups"
      @restore="$emit('restore', $event)"
    />
  </section>
</template>

<style scoped>
.path {
  font-size: 13px;
  overflow-wrap: anywhere;
}

form {
  align-items: end;
}
</style>
