<script setup lang="ts">
import { computed, watch } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import type { Answers } from '#core/drills/answers.ts'
import { lengthOf } from '#core/school/exam.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import QuestionDesk from '../record/QuestionDesk.vue'
import { usePaper } from './paper.ts'
import { wordTerms } from './terms.ts'

const { exam, name } = defineProps<{ exam: number; name: string }>()

const [router, service] = [useRouter(), useService()]
const { problem, run } = useAction()
const { paper, left, problem: unread, readAgain } = usePaper({ exam, name })

const progress = computed(
  () =>
    paper.value &&
    t('test.progress', { name, answered: paper.value.answered, length: lengthOf(paper.value.plan) }),
)

watch(
  paper,
  (now) => now?.standing === 'sitting' && now.practice && router.replace(`/training/sitting/${now.practice}`),
)

async function submit(answers: Answers): Promise<void> {
  await service.command('exam.answer', { exam, name, index: known(paper.value).answered, answers })
  await readAgain()
}
</script>

<template>
  <ProblemNote :text="paper ? problem : unread" />
  <template v-if="paper?.question">
    <div class="row">
      <h2 class="grow">{{ t(`drill.${paper.question.drill}`) }}</h2>
      <p class="soft" data-test="progress">
        {{ progress }} · {{ t('test.left', { time: showDuration(left) }) }}
      </p>
    </div>
    <QuestionDesk :key="paper.answered" :question="paper.question" :submit />
  </template>
  <section v-else-if="paper" class="box">
    <h2>{{ paper.plan.name }} · {{ name }}</h2>
    <p class="soft">{{ wordTerms(paper.plan) }}</p>
    <p v-if="paper.closed">{{ t('refusal.exam.closed') }}</p>
    <p v-else-if="paper.standing === 'not-started'">{{ t('exam.startMeans') }}</p>
    <p v-else-if="paper.standing !== 'sitting'" role="status">
      {{ paper.standing === 'time-up' ? t('refusal.exam.time-up') : '' }} {{ t('exam.handedIn') }}
    </p>
    <div class="row">
      <template v-if="paper.closed">
        <RouterLink v-if="paper.test" class="button primary" :to="`/training/test/${paper.test}`">{{
          t('exam.result')
        }}</RouterLink>
      </template>
      <button
        v-else-if="paper.standing === 'not-started'"
        class="primary"
        @click="run(() => service.command('exam.start', { exam, name }))"
      >
        {{ t('exam.start') }}
      </button>
      <RouterLink
        v-if="service.role !== 'trainee' && !paper.closed"
        class="button"
        :to="`/training/exam/${exam}`"
        >{{ t('exam.next') }}</RouterLink
      >
    </div>
  </section>
</template>
