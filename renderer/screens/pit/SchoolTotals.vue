<script setup lang="ts">
import { computed } from 'vue'
import { showAmount } from '#core/money/format.ts'
import { dayOf, startOfDay } from '#locales/wording/day.ts'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'

const WEEK_MS = 6 * 86_400_000

const days = useDraft('school totals', () => ({
  from: dayOf(Date.now() - WEEK_MS),
  until: dayOf(Date.now()),
}))
const { data } = useQuery('school.totals', () => ({
  from: startOfDay(days.value.from),
  until: startOfDay(days.value.until, 1),
}))

const rows = computed(() => [
  ...(data.value?.tables ?? []).flatMap(({ table, totals }) => totals.map((each) => ({ ...each, table }))),
  ...(data.value?.all ?? []).map((each) => ({ ...each, table: null })),
])
</script>

<template>
  <section class="box" data-test="school-totals">
    <div class="fields">
      <label v-for="end in ['from', 'until'] as const" :key="end" class="field"
        >{{ t(`filter.${end}`) }}<input v-model="days[end]" type="date"
      /></label>
    </div>
    <table v-if="rows.length">
      <thead>
        <tr>
          <th>{{ t('school.table') }}</th>
          <th class="number">{{ t('school.rounds') }}</th>
          <th class="number">{{ t('school.staked') }}</th>
          <th class="number">{{ t('history.houseResult') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ table, currency, rounds, staked, houseNet } in rows"
          :key="`${table} ${currency}`"
          :class="{ total: !table }"
        >
          <td>{{ table ? tableName(table) : t('school.all') }}</td>
          <td class="number">{{ rounds }}</td>
          <td class="number">{{ showAmount(staked, currency) }}</td>
          <td class="number"><SignedAmount :amount="houseNet" :currency /></td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="data" class="soft">{{ t('school.noRounds') }}</p>
  </section>
</template>
