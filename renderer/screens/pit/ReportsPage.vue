<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { usePageStarts } from '#renderer/ui/controls/pages.ts'
import PageTurner from '#renderer/ui/controls/PageTurner.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const starts = usePageStarts()
const { data: shifts } = useQuery('shift.page', () => starts.value.at(-1) ?? null)
</script>

<template>
  <section v-if="shifts" class="box">
    <table v-if="shifts.length">
      <thead>
        <tr>
          <th>{{ t('filter.shift') }}</th>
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
    <PageTurner v-model="starts" :next="(shifts.at(-1)?.id ?? 0) > 1 ? shifts.at(-1)?.id : undefined" />
  </section>
</template>
