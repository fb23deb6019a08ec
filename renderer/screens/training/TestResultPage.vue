<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { NO_TABLE } from '#core/school/exam.ts'
import { isTimeUp, timeTaken } from '#core/school/table-test.ts'
import { wordActivity } from '#locales/records/activity.ts'
import { wordVerdict } from '#locales/records/training.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showDuration, showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import SittingSummary from './practice/SittingSummary.vue'
import QuestionScene from './record/QuestionScene.vue'

const [route, service] = [useRoute(), useService()]
const { data: test, problem } = useQuery('test.result', () => Number(route.params.test) || undefined)
const { data: summary } = useQuery('practice.summary', () =>
  test.value?.ending ? test.value.practice?.id : undefined,
)
const time = computed(() => {
  if (!test.value) return ''
  const lapsed = test.value.paper?.lapsedMs ?? 0
  const allowed = Math.round(test.value.plan.minutes - lapsed / 60_000)
  return `${showDuration(Math.max(0, timeTaken(test.value) - lapsed))} / ${allowed}:00`
})
</script>

<template>
  <ProblemNote :text="problem" />
  <template v-if="test?.ending">
    <div class="row end screen-only"><PrintButtons :name="`test-${test.id}`" /></div>
    <article class="paper">
      <div>
        <h1>{{ t('test.result', { name: test.name }) }}</h1>
        <p class="soft">
          {{ showTime(test.at) }} · {{ test.paper?.name ?? t(`test.${test.plan.kind}`) }} ·
          {{ t('pit.signedBy', { name: test.by }) }}
          <template v-if="test.plan.kind !== 'table' && test.table !== NO_TABLE"
            >· {{ t('training.level') }} {{ test.plan.level }} · {{ t('test.seed') }}
            {{ test.plan.seed }}</template
          >
        </p>
      </div>
      <dl class="figures">
        <div>
          <dt>{{ t('test.verdict') }}</dt>
          <dd :class="test.score.passed ? 'gain' : 'loss'" data-test="verdict">{{ wordVerdict(t, test) }}</dd>
        </div>
        <div>
          <dt>{{ t('test.score') }}</dt>
          <dd>{{ test.score.right }} / {{ test.score.outOf }}</dd>
        </div>
        <div v-if="test.score.procedurePercent !== null">
          <dt>{{ t('test.procedure') }}</dt>
          <dd>{{ test.score.procedurePercent }}%</dd>
        </div>
        <div>
          <dt>{{ t('test.passMark') }}</dt>
          <dd>{{ test.plan.passMark }}</dd>
        </div>
        <div>
          <dt>{{ t('test.time') }}</dt>
          <dd>{{ time }}</dd>
        </div>
      </dl>
      <p v-if="test.ending === 'timed-out'">
        {{ t(isTimeUp(test, test.endedAt ?? 0) ? 'test.timed-out' : 'exam.closedEarly') }}
      </p>
      <table v-if="test.procedure">
        <tbody>
          <tr v-for="(mark, each) in test.procedure" :key="each">
            <th>{{ t(`procedure.${each}`) }}</th>
            <td>{{ t(`test.mark.${mark}`) }}</td>
          </tr>
        </tbody>
      </table>
      <template v-if="test.incidents.length">
        <h2>{{ t('test.incidents') }}</h2>
        <table data-test="incidents">
          <tbody>
            <tr v-for="incident in test.incidents" :key="incident.id">
              <td class="when">{{ showTime(incident.at, 'short') }}</td>
              <td>{{ incident.details.round && t('common.round', { round: incident.details.round }) }}</td>
              <td>{{ wordActivity(t, incident) }}</td>
              <td>{{ incident.by }}</td>
            </tr>
          </tbody>
        </table>
      </template>
      <SittingSummary v-if="summary?.tally.outOf" :summary />
      <h2 v-else-if="!summary">{{ t('test.misses') }}</h2>
      <template v-for="(answer, index) in test.answers" :key="answer.id">
        <section v-if="!answer.right" class="miss">
          <b
            >{{ test.paper?.numbers[index] ?? index + 1 }}.
            {{
              answer.round ? t('common.round', { round: answer.round }) : t(`drill.${answer.question.drill}`)
            }}</b
          >
          <QuestionScene :question="answer.question" :size="22" />
          <AnswerReview :answer full />
          <RouterLink class="screen-only" :to="`/training/answer/${answer.id}`">{{
            t(service.role === 'trainee' ? 'common.open' : 'test.openMiss')
          }}</RouterLink>
        </section>
      </template>
      <p v-if="test.unreached > 0" class="miss" data-test="unreached">
        <b>{{ t(`test.unreached.${test.plan.kind}`, { count: test.unreached }) }}</b>
      </p>
      <p v-else-if="!summary && test.answers.every((answer) => answer.right)">{{ t('common.none') }}</p>
      <SignatureLines :roles="[t('test.trainee'), t('access.supervisor')]" />
    </article>
  </template>
</template>

<style scoped>
.miss a {
  display: flex;
  align-items: center;
  justify-self: start;
  min-height: var(--target);
  color: inherit;
}

.miss {
  display: grid;
  gap: 4px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}
</style>
