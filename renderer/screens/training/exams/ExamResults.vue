<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { wordSolution } from '#locales/games/games.ts'
import { dayOf } from '#locales/wording/day.ts'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import QuestionScene from '../record/QuestionScene.vue'
import { download, nameFromLedger } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import CandidatesDialog from './CandidatesDialog.vue'
import { wordTerms } from './terms.ts'

const { sheet } = defineProps<{ sheet: Output<'exam.results'> }>()

const job = useJob()
const retaking = ref(false)

async function save(): Promise<void> {
  const ticket = await job.call('exam.export', { exam: sheet.id, language: language.value })
  await download(ticket, nameFromLedger(`exam-${sheet.id}-${dayOf(sheet.at)}.xlsx`))
}
</script>

<template>
  <div class="row end screen-only">
    <RouterLink v-if="!sheet.plan.sitting" class="button" :to="`/training/exams/${sheet.id}/paper`">{{
      t('exam.onPaper')
    }}</RouterLink>
    <button @click="retaking = true">{{ t('exam.retake') }}</button>
    <button @click="job.run(save)">{{ t('exam.xlsx') }}</button>
    <PrintButtons :name="`exam-${sheet.id}`" />
    <JobStatus :job />
  </div>
  <article class="paper">
    <div>
      <h1>{{ sheet.plan.name }}</h1>
      <p class="soft">
        {{ showTime(sheet.at) }} · {{ wordTerms(sheet.plan) }} · {{ t('pit.signedBy', { name: sheet.by }) }}
      </p>
    </div>
    <table data-test="results">
      <thead>
        <tr>
          <th>{{ t('common.name') }}</th>
          <th class="number">{{ t('test.score') }}</th>
          <th v-if="sheet.plan.sitting" class="number">{{ t('test.procedure') }}</th>
          <th class="number">{{ t('exam.extra') }}</th>
          <th>{{ t('test.verdict') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, test, score, extraMinutes } in sheet.candidates" :key="name">
          <td>
            <RouterLink v-if="test" :to="`/training/test/${test}`">{{ name }}</RouterLink>
            <template v-else>{{ name }}</template>
          </td>
          <td class="number">{{ score ? `${score.right} / ${score.outOf} (${score.percent}%)` : '–' }}</td>
          <td v-if="sheet.plan.sitting" class="number">{{ score ? `${score.procedurePercent}%` : '–' }}</td>
          <td class="number">{{ extraMinutes || '–' }}</td>
          <td :class="score && (score.passed ? 'gain' : 'loss')">
            {{ t(score ? (score.passed ? 'exam.passed' : 'exam.failed') : 'exam.absent') }}
          </td>
        </tr>
      </tbody>
    </table>
    <h2 v-if="sheet.missed.length">{{ t('exam.mostMissed') }}</h2>
    <div class="missed">
      <figure v-for="{ question, answer, ...counts } in sheet.missed" :key="answer" class="stack">
        <RouterLink :to="`/training/answer/${answer}`">{{
          t('exam.missedBy', { ...counts, drill: t(`drill.${question.drill}`) })
        }}</RouterLink>
        <QuestionScene :question :size="22" />
        <div>
          <p v-for="line in wordSolution(t, question)" :key="line">{{ line }}</p>
        </div>
      </figure>
    </div>
    <SignatureLines :roles="[t('access.supervisor')]" />
  </article>
  <CandidatesDialog
    v-if="retaking"
    :plan="sheet.plan"
    :ticked="sheet.candidates.filter(({ score }) => !score?.passed).map(({ name }) => name)"
    @close="retaking = false"
  />
</template>

<style scoped>
.missed {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  align-items: start;
  gap: 12px;
}

.missed figure {
  gap: 4px;
  font-size: 0.85em;
}
</style>
