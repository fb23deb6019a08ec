<script setup lang="ts">
import { computed } from 'vue'
import { type RouteLocationRaw, RouterLink } from 'vue-router'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import type { Period } from '#core/base/period.ts'
import type { Standard } from '#core/school/standard.ts'
import { wordVerdict } from '#locales/records/training.ts'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import { showPeriod } from '#renderer/ui/school/period.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import CardComments from './CardComments.vue'
import CardSkills from './CardSkills.vue'

const { card, period } = defineProps<{
  card: Output<'card.read'>[number]
  period: Period
  standard: Standard
  className?: string
}>()

/** As many as leave it on one page. */
const MOST_TESTS = 6

const rounds = (filter: HistoryFilter): RouteLocationRaw => ({
  path: '/history',
  query: { ...period, dealer: card.name, ...filter },
})
const earlier = computed(() => card.tests.slice(0, -MOST_TESTS))
const practice = computed(() => {
  const { sittings, rounds: played, percent, pace, faults } = card.practice
  return [
    [t('card.sittings'), sittings],
    [t('history.rounds'), played],
    [t('training.accuracy'), `${percent}%`],
    [t('report.roundsAnHour'), pace ?? '–'],
    [t('practice.faultsCaught'), `${faults.caught} / ${faults.staged}`],
  ]
})
</script>

<template>
  <article class="paper" data-test="report-card">
    <div>
      <p class="soft">{{ [t('card.title'), className, showPeriod(period)].filter(Boolean).join(' · ') }}</p>
      <h1>{{ card.name }}</h1>
    </div>
    <section data-test="card-dealing">
      <h2>{{ t('card.dealing') }}</h2>
      <template v-if="card.dealt.length">
        <table>
          <thead>
            <tr>
              <td />
              <th class="number">{{ t('history.rounds') }}</th>
              <th class="number">{{ t('card.pace') }}</th>
              <th class="number">{{ t('card.standard') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ game, pace, ...dealt } in card.dealt" :key="game">
              <td>{{ t(`game.${game}`) }}</td>
              <td class="number">
                <RouterLink :to="rounds({ game })">{{ dealt.rounds }}</RouterLink>
              </td>
              <td class="number">
                <RouterLink
                  v-if="pace"
                  :to="rounds({ game })"
                  :class="{ loss: pace < standard.roundsAnHour[game] }"
                  >{{ pace < standard.roundsAnHour[game] ? '▼ ' : '' }}{{ pace }}</RouterLink
                >
                <template v-else>–</template>
              </td>
              <td class="number">{{ standard.roundsAnHour[game] }}</td>
            </tr>
          </tbody>
        </table>
        <dl class="figures">
          <div v-for="{ mark, ...had } in card.incidents" :key="mark">
            <dt>{{ t(`mark.${mark}`) }}</dt>
            <dd>
              <RouterLink :to="rounds({ mark })" :data-test="mark">{{ had.rounds }}</RouterLink>
            </dd>
          </div>
        </dl>
      </template>
      <p v-else class="soft">{{ t('card.notDealt') }}</p>
    </section>
    <CardSkills :card :period :standard />
    <section>
      <h2>{{ t('card.tests') }}</h2>
      <p v-if="earlier.length" class="soft">
        {{
          t('card.earlier', {
            count: earlier.length,
            passed: earlier.filter(({ score }) => score.passed).length,
          })
        }}
      </p>
      <table v-if="card.tests.length">
        <tbody>
          <tr v-for="test in card.tests.slice(-MOST_TESTS)" :key="test.id">
            <td class="when">{{ showTime(test.at, 'date') }}</td>
            <td>{{ test.exam ?? t(`test.${test.plan.kind}`) }}</td>
            <td class="number">
              <RouterLink :to="`/training/test/${test.id}`" :class="test.score.passed ? 'gain' : 'loss'">{{
                wordVerdict(t, test)
              }}</RouterLink>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="soft">{{ t('common.none') }}</p>
    </section>
    <section>
      <h2>{{ t('practice.title') }}</h2>
      <dl v-if="card.practice.sittings" class="figures">
        <div v-for="[label, figure] in practice" :key="label">
          <dt>{{ label }}</dt>
          <dd>
            <RouterLink :to="{ path: '/training/cards/hands', query: { ...period, name: card.name } }">{{
              figure
            }}</RouterLink>
          </dd>
        </div>
      </dl>
      <p v-else class="soft">{{ t('common.none') }}</p>
    </section>
    <CardComments :card :period />
    <SignatureLines :roles="[t('card.instructor'), t('test.trainee')]" />
  </article>
</template>

<style scoped>
.paper + .paper {
  break-before: page;
}

.figures {
  margin-top: 4px;
}

:deep(a:not(.loss, .gain)) {
  color: inherit;
}

@media print {
  :deep(a) {
    text-decoration: none;
  }
}
</style>
