<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import { wordMistakeKind, wordVerdict } from '#locales/records/training.ts'
import { listed } from '#locales/wording/text.ts'
import LineChart from '#renderer/ui/controls/LineChart.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { mayOpen } from '#renderer/ui/service/reach.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import { FIGURES } from './record/figures.ts'
import SittingList from './practice/SittingList.vue'

const route = useRoute()
const name = (): string | undefined => (route.params.name ? String(route.params.name) : undefined)
const [{ data: trainee }, { data: home }] = [useQuery('class.progress', name), useQuery('class.home', name)]
</script>

<template>
  <template v-if="trainee">
    <div class="row head">
      <h2>{{ trainee.name }}</h2>
      <dl class="figures grow">
        <div v-for="(figure, key) in FIGURES" :key>
          <dt>{{ t(`training.${key}`) }}</dt>
          <dd :data-test="key">{{ figure(trainee) }}</dd>
        </div>
      </dl>
      <RouterLink
        v-if="mayOpen('/training/cards')"
        class="button"
        :to="{ path: '/training/cards', query: { name: trainee.name } }"
        >{{ t('card.title') }}</RouterLink
      >
      <RouterLink
        v-if="trainee.weakest"
        class="button primary"
        :to="{ path: '/training/drills', query: { name: trainee.name, cure: trainee.weakest } }"
      >
        {{ t('training.drillWeakest') }}
      </RouterLink>
    </div>
    <p v-if="!trainee.answered && !home?.sittings.length" class="box empty-note">
      {{ t('training.noAnswers') }}
    </p>
    <div v-if="trainee.answered" class="columns">
      <section
        v-for="[key, value] in [
          ['accuracy', 'percent'],
          ['speed', 'seconds'],
        ] as const"
        :key
        class="box"
      >
        <h2>{{ t(`training.${key}`) }}</h2>
        <LineChart
          class="trend"
          :label="t(`training.${key}`)"
          :points="trainee.overTime.map((point) => ({ x: showTime(point.at, 'short'), y: point[value] }))"
          :max="key === 'accuracy' ? 100 : undefined"
          :tick="(tick) => (key === 'accuracy' ? `${tick}%` : String(tick))"
        />
      </section>
    </div>
    <div class="columns">
      <div class="stack">
        <SittingList v-if="home?.sittings.length" :sittings="home.sittings" />
        <section v-if="trainee.mistakes.length" class="box" data-test="kinds">
          <h2>{{ t('training.byKind') }}</h2>
          <label v-for="{ kind, count } in trainee.mistakes" :key="kind" class="kind">
            {{ wordMistakeKind(t, kind) }} <progress :value="count" :max="trainee.mistakes[0]!.count" />
            <b class="number">{{ count }}</b>
          </label>
        </section>
        <section v-if="trainee.tests.length" class="box links">
          <h2>{{ t('training.test') }}</h2>
          <RouterLink
            v-for="test in trainee.tests"
            :key="test.id"
            class="button"
            :to="`/training/test/${test.id}`"
          >
            <span class="when">{{ showTime(test.at, 'short') }}</span> {{ t(`test.${test.plan.kind}`) }} ·
            {{ wordVerdict(t, test) }}
          </RouterLink>
        </section>
      </div>
      <section v-if="trainee.misses.length" class="box links" data-test="misses">
        <h2>{{ t('training.misses') }}</h2>
        <RouterLink
          v-for="miss in trainee.misses"
          :key="miss.id"
          class="button"
          :to="`/training/answer/${miss.id}`"
        >
          <span class="when">{{ showTime(miss.at, 'short') }}</span>
          {{ t(`drill.${miss.question.drill}`) }} ·
          {{ listed(t, [...new Set(miss.mistakes.map(({ kind }) => wordMistakeKind(t, kind)))]) }}
        </RouterLink>
      </section>
    </div>
  </template>
</template>

<style scoped>
.head {
  gap: 8px 32px;
}

dd {
  white-space: pre;
}

.trend {
  --chart: 150px;
}

.kind {
  display: grid;
  grid-template-columns: 1fr 140px 36px;
  align-items: center;
  gap: 12px;
}

progress {
  width: 100%;
  accent-color: var(--take);
}

.links {
  gap: 4px;
}

.links .button {
  justify-content: flex-start;
  font-weight: 400;
}
</style>
