<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { wordMistakeKind, wordVerdict } from '#locales/records/training.ts'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import { download, nameFromLedger } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import { FIGURES } from './record/figures.ts'
import StandardButton from './StandardButton.vue'

const job = useJob()
const { data: trainees } = useQuery('class.trainees', () => null)

async function save(): Promise<void> {
  await download(await job.call('class.export', language.value), nameFromLedger('tableside-class.csv'))
}
</script>

<template>
  <section v-if="trainees?.length" class="box">
    <table>
      <thead>
        <tr>
          <th>{{ t('common.name') }}</th>
          <th v-for="(_, key) in FIGURES" :key class="number">{{ t(`training.${key}`) }}</th>
          <th class="words">{{ t('training.weakest') }}</th>
          <th>{{ t('training.lastTest') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="trainee in trainees" :key="trainee.name">
          <td>
            <RouterLink class="button" :to="`/training/class/${encodeURIComponent(trainee.name)}`">{{
              trainee.name
            }}</RouterLink>
          </td>
          <td v-for="(figure, key) in FIGURES" :key class="number">{{ figure(trainee) }}</td>
          <td class="words">{{ trainee.weakest ? wordMistakeKind(t, trainee.weakest) : '–' }}</td>
          <td :class="{ gain: trainee.lastTest?.score.passed }">
            {{ trainee.lastTest ? wordVerdict(t, trainee.lastTest) : '–' }}
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row end">
      <button @click="job.run(save)">{{ t('training.exportClass') }}</button>
    </div>
    <JobStatus :job />
  </section>
  <p v-else-if="trainees" class="box empty-note">{{ t('training.noClass') }}</p>
  <div class="row end"><StandardButton /></div>
</template>

<style scoped>
td.number {
  white-space: pre;
}

/* Text set left, straight after figures set right. */
.words {
  padding-left: 36px;
}

.button {
  min-width: 6em;
}
</style>
