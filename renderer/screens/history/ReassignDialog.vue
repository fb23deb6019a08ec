<script setup lang="ts">
import { computed, ref } from 'vue'
import { MOST_REASSIGNED } from '#core/books/runs.ts'
import { personNamed } from '#core/school/names.ts'
import { listed, wordRounds } from '#locales/wording/text.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { round, table } = defineProps<{ round: number; table: number }>()

const service = useService()
const form = ref({ first: round, last: round, dealer: '' })
const { data: names } = useQuery('people.names', () => null)
const name = computed(() => personNamed(form.value.dealer, names.value?.spellings ?? []) ?? form.value.dealer)

const span = computed(() => {
  const { first, last } = form.value
  const whole = Number.isSafeInteger(first) && Number.isSafeInteger(last)
  return whole && first >= 1 && last >= first && last - first < MOST_REASSIGNED ? { first, last } : undefined
})
const { data: dealt, current } = useQuery('history.dealers', () => span.value, { at: table })

const fault = computed(() => {
  if (!span.value) return t('reassign.badSpan', { most: MOST_REASSIGNED })
  return dealt.value?.missing ? t('refusal.books.no-round', { round: dealt.value.missing }) : ''
})
const changing = computed(() =>
  (dealt.value?.runs ?? []).reduce(
    (count, { first, last, dealer }) => (dealer === name.value ? count : count + last - first + 1),
    0,
  ),
)
</script>

<template>
  <FormDialog
    :title="t('history.reassign')"
    :action="t('common.record')"
    :submit="() => service.command('round.reassign', form, { at: table })"
    :disabled="!name || !current || !!fault || changing === 0"
    :width="560"
  >
    <NameField v-model="form.dealer" :label="t('history.dealtBy')" offer="class" />
    <div class="fields">
      <label class="field"
        >{{ t('history.firstRound') }}<input v-model.number="form.first" type="number" min="1" required
      /></label>
      <label class="field"
        >{{ t('history.lastRound') }}<input v-model.number="form.last" type="number" min="1" required
      /></label>
    </div>
    <p v-if="fault" class="caution" role="status">{{ fault }}</p>
    <template v-else-if="dealt">
      <div class="runs" tabindex="0" role="group" :aria-label="t('reassign.preview')">
        <table data-test="dealers">
          <thead>
            <tr>
              <td />
              <th>{{ t('reassign.from') }}</th>
              <th>{{ t('reassign.to') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="run in dealt.runs" :key="run.first">
              <td>{{ wordRounds(t, run) }}</td>
              <td>{{ run.dealer ?? t('report.unnamed') }}</td>
              <td v-if="run.dealer === name" class="soft">{{ t('reassign.same') }}</td>
              <td v-else>
                <b>{{ name || '…' }}</b>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-if="name" role="status">{{ t('reassign.count', { count: changing }) }}</p>
      <p v-if="dealt.closedShifts.length" class="soft">
        {{ t('reassign.closed', { shifts: listed(t, dealt.closedShifts) }) }}
      </p>
    </template>
  </FormDialog>
</template>

<style scoped>
.runs {
  max-height: 220px;
  overflow: auto;
}
</style>
