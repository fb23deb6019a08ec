<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { movesHouseChips } from '#core/books/tray.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { makeAmount, total } from '#core/money/money.ts'
import { labelled, listed, wordCode } from '#locales/wording/text.ts'
import LineChart from '#renderer/ui/controls/LineChart.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import { whichTable } from '#renderer/ui/school/table-name.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import HandoverNote from './HandoverNote.vue'
import { incidentColumns } from './incident-columns.ts'
import LateStakes from './LateStakes.vue'
import MispayLines from './MispayLines.vue'
import ResultTable from './ResultTable.vue'
import RevisionLines from './RevisionLines.vue'
import TrayTable from './TrayTable.vue'

const route = useRoute()
const { data: report, problem } = useQuery('shift.report', () => Number(route.params.shift) || undefined)

const currency = computed(() => report.value?.settings.currency ?? 'chips')
const houseMovements = computed(
  () => report.value?.movements.filter(({ kind }) => movesHouseChips(kind)) ?? [],
)
/** Worth a line only where some count was not the final one. */
const blindCounts = computed(() => {
  const counts = report.value?.blindCounts ?? []
  if (counts.every((count) => total([count.total]) === report.value?.tray.counted)) return ''
  return counts.map((count) => showAmount(count.total, currency.value)).join(' → ')
})
const points = computed(
  () =>
    report.value?.running.map(({ round, corrected, total: soFar }) => ({
      x: corrected ? t('report.correctedPoint', { round }) : String(round),
      y: Number(makeAmount(soFar)),
    })) ?? [],
)
</script>

<template>
  <ProblemNote :text="problem" />
  <template v-if="report">
    <div class="row end screen-only">
      <RouterLink class="button" :to="{ path: '/history', query: { shift: report.shift.id } }">{{
        t('report.itsRounds')
      }}</RouterLink>
      <PrintButtons :name="`shift-${report.shift.id}`" />
    </div>
    <article class="paper">
      <div>
        <h1>
          {{ t('report.title', { shift: report.shift.id }) }}
          <span v-if="report.shift.source !== 'table'" class="tag">{{
            t(`source.${report.shift.source}`)
          }}</span>
        </h1>
        <p class="soft">
          {{ report.settings.tableName || whichTable(report.shift.table) }}
          {{ showTime(report.shift.openedAt) }} –
          {{ report.shift.closedAt ? showTime(report.shift.closedAt) : t('report.stillOpen') }}
        </p>
      </div>
      <dl class="figures">
        <div>
          <dt>{{ t('history.rounds') }}</dt>
          <dd>{{ report.rounds }}</dd>
        </div>
        <div>
          <dt>{{ t('report.roundsAnHour') }}</dt>
          <dd>{{ report.roundsAnHour?.toFixed(1) ?? '–' }}</dd>
        </div>
        <div>
          <dt>{{ t('history.staked') }}</dt>
          <dd>{{ showAmount(report.staked, currency) }}</dd>
        </div>
        <div>
          <dt>{{ t('history.houseResult') }}</dt>
          <dd><SignedAmount :amount="report.tray.houseNet" :currency /></dd>
        </div>
        <div>
          <dt>{{ t('odds.theoretical') }}</dt>
          <dd>{{ showSigned(report.theoretical, currency) }}</dd>
        </div>
      </dl>
      <p v-if="report.byGame.length" class="soft">
        {{
          listed(
            t,
            report.byGame.map(({ game, rounds }) => `${t(`game.${game}`)} ${rounds}`),
          )
        }}
      </p>
      <figure v-if="points.length > 1">
        <h2>{{ t('report.running') }}</h2>
        <LineChart
          class="running"
          :label="t('report.running')"
          :points
          :tick="(value) => value.toLocaleString('en')"
        />
      </figure>
      <div class="columns">
        <section>
          <h2>{{ t('report.tray') }}</h2>
          <TrayTable :figures="report.tray" :currency :blind="!report.shift.closedAt" />
          <p v-if="report.note" data-test="note">{{ labelled(t, t('pit.varianceNote'), report.note) }}</p>
          <HandoverNote :handover="report.handover" :currency />
          <p v-if="blindCounts" data-test="blind-counts">
            {{ labelled(t, t('report.blindCounts'), blindCounts) }}
          </p>
          <p v-for="(count, moment) in report.counts" v-show="count" :key="moment" class="soft">
            {{ t(moment === 'opening' ? 'tray.opening' : 'tray.counted') }}:
            {{
              listed(
                t,
                (count ?? [])
                  .filter((stack) => stack.count)
                  .map((stack) => `${showAmount(stack.value)}×${stack.count}`),
              )
            }}
          </p>
        </section>
        <div class="stack">
          <ResultTable
            :currency
            :title="t('report.byBet')"
            :rows="report.byBet"
            :counted="t('report.bets')"
            :word="(bet) => wordCode(t, 'bet', bet)"
          />
        </div>
      </div>
      <ResultTable
        :currency
        :title="t('report.byDealer')"
        :rows="report.byDealer"
        :counted="t('history.rounds')"
        :more="incidentColumns()"
        data-test="by-dealer"
      />
      <ResultTable
        :currency
        :title="t('report.byPlayer')"
        :rows="report.byPlayer"
        :counted="t('report.hands')"
      />
      <section v-if="report.practice.length">
        <h2>{{ t('indian.practiceChips') }}</h2>
        <p>
          {{
            listed(
              t,
              report.practice.map(
                ({ name, houseNet }) => `${name ?? t('report.unnamed')} ${showSigned(total([], [houseNet]))}`,
              ),
            )
          }}
        </p>
      </section>
      <LateStakes v-if="report.lateStakes.length" :stakes="report.lateStakes" />
      <section>
        <h2>{{ t('report.voids') }}</h2>
        <p>
          {{
            listed(
              t,
              report.voids.map(({ round, what }) => t(`report.void.${what}`, { round })),
            ) || t('common.none')
          }}
        </p>
      </section>
      <section>
        <h2>{{ t('report.correctionsAndMispays') }}</h2>
        <RevisionLines :revisions="report.revisions" :currency />
        <MispayLines :mispays="report.mispays" />
        <p v-if="!report.revisions.length && !report.mispays.length">{{ t('common.none') }}</p>
      </section>
      <section v-if="houseMovements.length">
        <h2>{{ t('tray.fill') }} · {{ t('tray.credit') }}</h2>
        <p v-for="each in houseMovements" :key="each.id">
          {{ showTime(each.at, 'short') }} · {{ t(`movement.${each.kind}`) }}
          {{ showAmount(each.amount, currency) }} · {{ t('pit.signedBy', { name: each.by ?? '' }) }}
          <span v-if="each.amount < 0" class="tag">{{ t('pit.reversal') }}</span>
        </p>
      </section>
      <section v-if="report.sinceClose.length || report.mispaysSinceClose.length" data-test="since-close">
        <h2>{{ t('report.sinceClose') }}</h2>
        <p class="soft">{{ t('report.sinceCloseMeans') }}</p>
        <RevisionLines :revisions="report.sinceClose" :currency />
        <MispayLines :mispays="report.mispaysSinceClose" dated />
      </section>
      <footer>
        <SignatureLines :roles="[t('common.dealer'), t('access.supervisor')]" />
        <details class="head screen-only">
          <summary>{{ t('common.advanced') }}</summary>
          {{ t('report.chainHead') }} <b>{{ report.chainHead }}</b>
        </details>
        <p class="head printed-head">
          {{ t('report.chainHead') }} <b data-test="chain-head">{{ report.chainHead }}</b>
        </p>
      </footer>
    </article>
  </template>
</template>

<style scoped>
.running {
  --chart: 130px;
}

.head {
  margin-top: 10px;
}

/* On paper it is what a later audit is checked against. */
@media screen {
  .printed-head {
    display: none;
  }
}
</style>
