<script setup lang="ts">
import { watch } from 'vue'
import { RouterLink } from 'vue-router'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import { usePageStarts } from '#renderer/ui/controls/pages.ts'
import PageTurner from '#renderer/ui/controls/PageTurner.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const SHIFTS_A_PAGE = 50

const starts = usePageStarts()
const service = useService()
const table = useDraft<number | undefined>('reports table', () => service.table.post?.table ?? undefined)
watch(table, () => (starts.value = []))
const { data: shifts } = useQuery('shift.list', () => ({
  table: table.value ?? null,
  before: starts.value.at(-1) ?? null,
}))
</script>

<template>
  <div v-if="service.role !== 'table'" class="row end">
    <RouterLink class="button" to="/pit/reports/period">{{ t('period.title') }}</RouterLink>
  </div>
  <section v-if="shifts" class="box">
    <div v-if="service.hasTables" class="fields">
      <ChoiceField
        v-model="table"
        :label="t('school.table')"
        :options="service.table.tables.map(({ id }) => id)"
        :word="tableName"
        :none="t('school.all')"
      />
    </div>
    <table v-if="shifts.length">
      <thead>
        <tr>
          <th>{{ t('filter.shift') }}</th>
          <th v-if="service.hasTables">{{ t('school.table') }}</th>
          <th>{{ t('report.opened') }}</th>
          <th>{{ t('report.closed') }}</th>
          <th class="number">{{ t('report.handover') }}</th>
          <th class="number">{{ t('history.houseResult') }}</th>
          <th class="number">{{ t('tray.variance') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="shift in shifts" :key="shift.id">
          <td>
            <RouterLink class="button" :to="`/pit/reports/${shift.id}`">{{
              t('pit.shiftNumber', { shift: shift.id })
            }}</RouterLink>
            {{ ' '
            }}<span v-if="shift.source !== 'table'" class="tag">{{ t(`source.${shift.source}`) }}</span>
          </td>
          <td v-if="service.hasTables">{{ tableName(shift.table) }}</td>
          <td>{{ showTime(shift.openedAt) }}</td>
          <td>{{ shift.closedAt ? showTime(shift.closedAt) : t('report.stillOpen') }}</td>
          <td class="number">
            <SignedAmount
              v-if="shift.handover"
              :amount="shift.handover.difference"
              :currency="shift.currency"
            /><span v-else class="soft">–</span>
          </td>
          <td class="number"><SignedAmount :amount="shift.houseNet" :currency="shift.currency" /></td>
          <td class="number">
            <SignedAmount v-if="shift.variance" :amount="shift.variance" :currency="shift.currency" /><span
              v-else
              class="soft"
              >{{ t('tray.notCounted') }}</span
            >
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty-note">{{ t('pit.noReports') }}</p>
    <PageTurner
      v-model="starts"
      :next="shifts.length === SHIFTS_A_PAGE && (shifts.at(-1)?.id ?? 0) > 1 ? shifts.at(-1)?.id : undefined"
    />
  </section>
</template>
