<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Question } from '#core/games/drills.ts'
import { asksOnPaper } from '#core/school/exam.ts'
import { wordSolution } from '#locales/games/games.ts'
import { wordAsk } from '#locales/records/training.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import ChipLegend from '#renderer/ui/money/ChipLegend.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import QuestionScene from '../record/QuestionScene.vue'
import { wordTerms } from './terms.ts'

const exam = Number(useRoute().params.exam)
const job = useJob()
const { data: sheet } = useQuery('exam.results', () => exam)
const questions = shallowRef<readonly Question[]>([])
const isKey = ref(false)

void job.run(async () => (questions.value = await job.call('exam.questions', exam)))

function asked(question: Question): string[] {
  return asksOnPaper(question).map(({ ask, always }) => {
    const text = wordAsk(t, ask, question)
    return always ? text : t('exam.ifItApplies', { ask: text })
  })
}
</script>

<template>
  <ProblemNote :text="job.problem.value" />
  <template v-if="sheet && questions.length">
    <div class="row end screen-only">
      <button :aria-pressed="!isKey" @click="isKey = false">{{ t('exam.questions') }}</button>
      <button :aria-pressed="isKey" @click="isKey = true">{{ t('exam.key') }}</button>
      <PrintButtons :name="`exam-${exam}-${isKey ? 'key' : 'questions'}`" />
    </div>
    <article class="paper">
      <div>
        <h1>{{ sheet.plan.name }} {{ isKey ? `· ${t('exam.key')}` : '' }}</h1>
        <p class="soft">{{ showTime(sheet.at) }} · {{ wordTerms(sheet.plan) }}</p>
      </div>
      <p v-if="!isKey" class="blank">{{ t('common.name') }}</p>
      <figure v-for="(question, index) in questions" :key="index" class="stack">
        <b>{{ index + 1 }}. {{ t(`drill.${question.drill}`) }}</b>
        <div v-if="isKey">
          <p v-for="line in wordSolution(t, question)" :key="line">{{ line }}</p>
        </div>
        <template v-else>
          <QuestionScene :question :size="28" />
          <ChipLegend v-if="question.drill === 'cut'" :chips="question.chips" />
          <p v-for="ask in asked(question)" :key="ask" class="blank">{{ ask }}</p>
        </template>
      </figure>
    </article>
  </template>
</template>

<style scoped>
figure {
  gap: 6px;
}

.blank {
  padding-top: 8px;
  border-bottom: 1px solid #9aa5a0;
}
</style>
