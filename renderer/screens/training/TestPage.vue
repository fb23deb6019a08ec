<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { LEVELS } from '#core/drills/question.ts'
import type { PracticeTable } from '#core/school/practice-plan.ts'
import { TEST_KINDS, TEST_TABLE, type TestPlan } from '#core/school/table-test.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import { homeOfTest } from './home-of-test.ts'
import TableFields from './practice/TableFields.vue'
import TestSitting from './TestSitting.vue'

const router = useRouter()
const service = useService()
const { problem, run } = useAction()

const name = useDraft('test trainee', () => '')
const plan = useDraft<TestPlan>('test plan', () => ({
  kind: 'questions',
  length: 21,
  minutes: 15,
  passMark: 90,
  level: 2,
  seed: 1,
}))
const table = useDraft<PracticeTable>('test table', () => ({ ...TEST_TABLE }))
const NUMBERS = { length: 200, minutes: 600, passMark: 100 }

// A round takes far longer than a question.
watch(
  () => plan.value.kind === 'practice',
  (isSitting) =>
    Object.assign(plan.value, isSitting ? { length: 10, minutes: 20 } : { length: 21, minutes: 15 }),
)

async function start(): Promise<void> {
  await service.command('test.start', {
    name: name.value,
    plan: { ...plan.value, table: plan.value.kind === 'practice' ? table.value : undefined },
  })
  // The plan stays for the next trainee.
  name.value = ''
  // The screen now goes to the trainee.
  service.lock()
  if (service.table.test && service.role !== 'pit') await router.push(homeOfTest(service.table.test))
}
</script>

<template>
  <TestSitting v-if="service.table.test" :key="service.table.test.id" :test="service.table.test" />
  <form v-else class="box setup" @submit.prevent="run(start)">
    <NameField v-model="name" :label="t('test.trainee')" offer="class" required />
    <ChoiceField
      v-model="plan.kind"
      :label="t('test.kind')"
      :options="TEST_KINDS"
      :word="(each) => t(`test.${each}`)"
    />
    <p class="soft">{{ t(`test.explained.${plan.kind}`) }}</p>
    <div class="fields">
      <label v-for="(max, key) in NUMBERS" :key class="field"
        >{{ t(`test.${key}`) }}<input v-model.number="plan[key]" type="number" min="1" :max required
      /></label>
      <template v-if="plan.kind === 'practice'">
        <TableFields v-model="table" />
        <label class="choice"
          ><input v-model="table.realCards" type="checkbox" />{{ t('practice.realCards') }}</label
        >
      </template>
      <template v-if="plan.kind !== 'table'">
        <ChoiceField
          v-model="plan.level"
          :label="t('training.level')"
          :options="LEVELS"
          :word="(each) => t(`${plan.kind === 'practice' ? 'practice' : 'training'}.level.${each}`)"
        />
        <label class="field"
          >{{ t('test.seed') }}<input v-model.number="plan.seed" type="number" min="0" max="999999" required
        /></label>
      </template>
    </div>
    <ProblemNote :text="problem" />
    <div class="row end">
      <button class="primary">{{ t('test.start') }}</button>
    </div>
  </form>
</template>

<style scoped>
.setup {
  max-width: 760px;
}
</style>
