<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import type { Answers } from '#core/drills/answers.ts'
import { type Procedure, PROCEDURES } from '#core/school/table-test.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output, TableView } from '#service/protocol.ts'
import { homeOfTest } from './home-of-test.ts'
import QuestionDesk from './record/QuestionDesk.vue'
import TestClock from './TestClock.vue'

const { test } = defineProps<{ test: NonNullable<TableView['test']> }>()

const service = useService()
const { problem, run } = useAction()
// The pit's device sets and ends a test, and the table's sits it.
const written = test.plan.kind === 'questions' && service.role !== 'pit'
const current = shallowRef<Output<'test.question'> | null>(null)
const procedure = useDraft(
  `marks of test ${test.id}`,
  () => Object.fromEntries(PROCEDURES.map((each) => [each, 2])) as Procedure,
)
const abandoning = ref(false)

async function load(): Promise<void> {
  current.value = service.table.test ? await service.query('test.question', null) : null
}

async function submit(answers: Answers, ms: number): Promise<void> {
  await service.command('test.answer', { index: known(current.value).index, answers, ms })
  await load()
}

const stop = (): Promise<number> => service.command('test.stop', null)

if (written) void run(load)
</script>

<template>
  <div class="row">
    <TestClock :test />
    <RouterLink
      v-if="test.practice && service.role !== 'pit'"
      class="button primary"
      :to="homeOfTest(test)"
      >{{ t('test.back') }}</RouterLink
    >
    <button @click="abandoning = true">{{ t('test.abandon') }}</button>
  </div>
  <ProblemNote :text="problem" />
  <QuestionDesk v-if="current" :question="current.question" :submit />
  <form
    v-if="test.plan.kind === 'table'"
    class="box"
    @submit.prevent="run(() => service.command('test.mark-procedure', procedure))"
  >
    <h2>{{ t('test.procedure') }}</h2>
    <div class="fields">
      <ChoiceField
        v-for="each in PROCEDURES"
        :key="each"
        v-model="procedure[each]"
        :label="t(`procedure.${each}`)"
        :options="[2, 1, 0] as const"
        :word="(mark) => t(`test.mark.${mark}`)"
      />
    </div>
    <div class="row end">
      <button class="primary">{{ t('test.finish') }}</button>
    </div>
  </form>
  <FormDialog
    v-if="abandoning"
    :title="t('test.abandon')"
    :action="t('test.abandon')"
    :submit="stop"
    danger
    @close="abandoning = false"
  >
    <p>{{ t('test.abandonExplained') }}</p>
  </FormDialog>
</template>
