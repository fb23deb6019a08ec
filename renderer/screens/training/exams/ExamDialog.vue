<script setup lang="ts">
import { computed, ref } from 'vue'
import { LEVELS } from '#core/drills/question.ts'
import { DRILLS } from '#core/games/drills.ts'
import { type ExamPlan, examPlanSchema } from '#core/school/exam.ts'
import { TEST_TABLE } from '#core/school/table-test.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import TableFields from '../practice/TableFields.vue'
import { wordTerms } from './terms.ts'

const { from } = defineProps<{ from?: ExamPlan }>()

const service = useService()
const form = ref({ name: '', minutes: 15, passMark: 90, level: 2 as ExamPlan['level'], ...from })
const counts = ref<Record<string, number | ''>>({
  ...(from?.topics ?? { 'name-hand': 5, 'who-wins': 5, bonus: 5, settle: 5 }),
})
const kind = ref<'questions' | 'practice'>(from?.sitting ? 'practice' : 'questions')
const sitting = ref<NonNullable<ExamPlan['sitting']>>({
  ...TEST_TABLE,
  rounds: 5,
  ...from?.sitting,
})

const plan = computed(
  () =>
    examPlanSchema.safeParse({
      ...form.value,
      topics: Object.fromEntries(Object.entries(counts.value).filter(([, count]) => count)),
      sitting: kind.value === 'practice' ? sitting.value : null,
    }).data,
)
</script>

<template>
  <FormDialog
    :title="from?.name ?? t('exam.write')"
    :action="t('common.save')"
    :submit="() => service.command('exam.save', { was: from?.name ?? null, plan: plan! })"
    :disabled="!plan"
    :width="720"
  >
    <label class="field"
      >{{ t('common.name') }}<input v-model.trim="form.name" maxlength="40" autocomplete="off" required
    /></label>
    <div class="fields">
      <ChoiceField
        v-model="kind"
        class="kind"
        :label="t('test.kind')"
        :options="['questions', 'practice'] as const"
        :word="(each) => t(`test.${each}`)"
      />
      <ChoiceField v-model="form.level" :label="t('training.level')" :options="LEVELS" :word="String" />
      <label v-for="(max, key) in { minutes: 600, passMark: 100 }" :key class="field">
        {{ t(`test.${key}`) }}<input v-model.number="form[key]" type="number" min="1" :max required />
      </label>
    </div>
    <fieldset v-if="kind === 'questions'">
      <legend>{{ t('exam.questions') }}</legend>
      <div class="fields">
        <label v-for="drill in DRILLS" :key="drill" class="field">
          {{ t(`drill.${drill}`)
          }}<input v-model.number="counts[drill]" type="number" min="0" max="200" placeholder="0" />
        </label>
      </div>
    </fieldset>
    <div v-else class="fields">
      <TableFields v-model="sitting" />
      <label class="field"
        >{{ t('history.rounds')
        }}<input v-model.number="sitting.rounds" type="number" min="1" max="200" required
      /></label>
    </div>
    <p v-if="plan" class="soft">{{ wordTerms(plan) }}</p>
    <p v-else-if="kind === 'questions'" class="soft">{{ t('exam.howMany') }}</p>
  </FormDialog>
</template>

<style scoped>
.kind {
  grid-column: 1 / -1;
}
</style>
