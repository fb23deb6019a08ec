<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { showAmount } from '#core/money/format.ts'
import { wordCode } from '#locales/wording/text.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import { showPeriod, usePeriod } from '#renderer/ui/school/period.ts'
import PeriodFields from '#renderer/ui/school/PeriodFields.vue'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { download, nameFromLedger } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import type { Input } from '#service/protocol.ts'
import { incidentColumns } from './incident-columns.ts'
import ResultTable from './ResultTable.vue'

const service = useService()
const job = useJob()
const { days, period } = usePeriod('month')
const table = useDraft<number | undefined>('period table', () => undefined)
const scope = computed(() => period.value && { ...period.value, table: table.value ?? null })
const { data: units, problem, current } = useQuery('period.report', () => scope.value)
const fileName = computed(() => `report-${days.value.from}-${days.value.to}`)

async function save(of: Input<'period.report'>): Promise<void> {
  const ticket = await job.call('period.export', { ...of, language: language.value })
  await download(ticket, nameFromLedger(`${fileName.value}.xlsx`))
}
</script>

<template>
  <PeriodFields :days>
    <ChoiceField
      v-if="service.hasTables"
      v-model="table"
      :label="t('school.table')"
      :options="service.table.tables.map(({ id }) => id)"
      :word="tableName"
      :none="t('school.all')"
    />
  </PeriodFields>
  <ProblemNote :text="problem" />
  <template v-if="units && scope && current">
    <div class="row end screen-only">
      <RouterLink class="button" :to="{ path: '/history', query: { ...period, table } }">{{
        t('nav.history')
      }}</RouterLink>
      <button @click="job.run(() => save(scope!))">{{ t('exam.xlsx') }}</button>
      <PrintButtons :name="fileName" />
      <JobStatus :job />
    </div>
    <article class="paper">
      <div>
        <h1>{{ t('period.title') }}</h1>
        <p class="soft">
          {{ showPeriod(scope) }}
          <template v-if="service.hasTables">· {{ table ? tableName(table) : t('school.all') }}</template>
        </p>
      </div>
      <p v-if="units.length === 0">{{ t('period.empty') }}</p>
      <template v-for="{ currency, all, shifts, ...unit } in units" :key="currency">
        <h1 v-if="units.length > 1">{{ t(`value.${currency}`) }}</h1>
        <dl class="figures" data-test="period-totals">
          <div>
            <dt>{{ t('history.rounds') }}</dt>
            <dd>{{ all.count }}</dd>
          </div>
          <div>
            <dt>{{ t('history.staked') }}</dt>
            <dd>{{ showAmount(all.staked, currency) }}</dd>
          </div>
          <div>
            <dt>{{ t('history.houseResult') }}</dt>
            <dd><SignedAmount :amount="all.houseNet" :currency /></dd>
          </div>
          <div>
            <dt>{{ t('report.mispays') }}</dt>
            <dd>{{ all.mispays }}</dd>
          </div>
          <div v-if="shifts.counted">
            <dt>{{ t('tray.variance') }}</dt>
            <dd><SignedAmount :amount="shifts.variance" :currency /></dd>
          </div>
        </dl>
        <ResultTable
          v-for="[title, rows] in [
            ...(service.hasTables
              ? ([
                  ['period.byTable', unit.byTable.map((row) => ({ ...row, name: tableName(row.table) }))],
                ] as const)
              : []),
            ['report.byDealer', unit.byDealer],
            ['period.byDate', unit.byDate],
          ] as const"
          :key="title"
          :currency
          :title="t(title)"
          :rows
          :counted="t('history.rounds')"
          :more="incidentColumns()"
        />
        <ResultTable
          :currency
          :title="t('report.byBet')"
          :rows="unit.byBet"
          :counted="t('report.bets')"
          :word="(bet) => wordCode(t, 'bet', bet)"
        />
        <section>
          <h2>{{ t('period.shifts', shifts) }}</h2>
          <p v-for="{ id, variance } in unit.variances" :key="id">
            <RouterLink :to="`/pit/reports/${id}`">{{ t('pit.shiftNumber', { shift: id }) }}</RouterLink>
            · {{ t('tray.variance') }} <SignedAmount :amount="variance ?? '0'" :currency />
          </p>
        </section>
      </template>
      <footer>
        <p class="soft">{{ t('period.explained') }}</p>
        <SignatureLines :roles="[t('access.supervisor')]" />
      </footer>
    </article>
  </template>
</template>
