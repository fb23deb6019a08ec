<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import { wordPlan } from '#locales/records/practice.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showDuration, showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import SittingSummary from './SittingSummary.vue'
import { useStarting } from './starting.ts'

const route = useRoute()
const { data: summary, problem } = useQuery(
  'practice.summary',
  () => Number(route.params.practice) || undefined,
)
const { start, problem: refused } = useStarting()
</script>

<template>
  <ProblemNote :text="problem || refused" />
  <template v-if="summary">
    <div class="row">
      <div class="grow">
        <h2>{{ t('practice.summary', { name: summary.name }) }}</h2>
        <p class="soft">
          {{ wordPlan(t, { ...summary.plan, length: summary.rounds, unit: 'rounds' }) }} ·
          {{ showDuration(summary.ms) }} · {{ showTime(summary.at, 'short') }}
          <template v-if="summary.plan.seed !== undefined">
            · {{ t('test.seed') }} {{ summary.plan.seed }}</template
          >
        </p>
        <p v-if="summary.again" class="soft">{{ t('practice.secondTry') }}</p>
      </div>
      <RouterLink v-if="summary.from" class="button primary" :to="`/training/practice/${summary.from}`">{{
        t('practice.backToSummary')
      }}</RouterLink>
      <RouterLink
        v-else-if="!summary.ending"
        class="button primary"
        :to="`/training/sitting/${summary.id}`"
        >{{ t('practice.resume') }}</RouterLink
      >
      <button v-else class="primary" @click="start(summary.name, { ...summary.plan, seed: undefined })">
        {{ t('practice.another') }}
      </button>
    </div>
    <SittingSummary :summary />
  </template>
</template>
