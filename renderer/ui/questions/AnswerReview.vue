<script setup lang="ts">
import { computed } from 'vue'
import { wordSolution } from '#locales/games/games.ts'
import { reviewOf } from '#locales/records/review.ts'
import { wordMistake } from '#locales/records/training.ts'
import type { Output } from '#service/protocol.ts'
import CardRow from '../cards/CardRow.vue'
import { t } from '../words/words.ts'
import CallTable from './CallTable.vue'

const { answer } = defineProps<{
  answer: Output<'answer.read'>
  /** With each call that the trainee made. */
  full?: boolean
}>()

const reviews = computed(() => reviewOf(t, answer))
</script>

<template>
  <div class="review" data-test="review">
    <p>
      <b class="mark" :class="answer.right ? 'gain' : 'loss'">{{
        answer.right ? `✓ ${t('training.right')}` : `✕ ${t('training.wrong')}`
      }}</b>
      <span class="soft"> · {{ t('training.seconds', { seconds: (answer.ms / 1000).toFixed(1) }) }}</span>
      <span v-if="answer.excusedBy" class="soft">
        · {{ t('training.excused', { name: answer.excusedBy }) }}</span
      >
    </p>
    <div
      v-for="({ title, hole, fives, rows, mistakes, question }, index) in reviews"
      :key="index"
      class="place"
      :class="{ seated: title }"
    >
      <div v-if="title" class="held">
        <div>
          <b>{{ title }}</b>
          <CardRow :cards="hole" :size="34" />
        </div>
        <div class="fives">
          <div v-for="{ label, cards } in fives" :key="label">
            <small class="soft">{{ label }}</small>
            <CardRow :cards :size="22" />
          </div>
        </div>
      </div>
      <div v-if="full" class="said"><CallTable :rows /></div>
      <div v-if="!title || mistakes.length" class="why">
        <p v-for="(mistake, nth) in mistakes" :key="nth" class="loss">
          {{ wordMistake(t, question, mistake) }}
        </p>
        <p v-for="line in wordSolution(t, question)" :key="line">{{ line }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.review,
.why {
  display: grid;
  align-content: start;
  gap: 0.2em;
}

.mark {
  font-size: 1.3em;
}

.place {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em 1em;
}

.seated {
  padding-block: 0.5em;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

.held {
  display: grid;
  grid-template-columns: auto 120px;
  gap: 12px;
}

.held > div,
.fives > div {
  display: grid;
  align-content: start;
}

small {
  font-size: 11px;
}

.said {
  flex: 0 1 24em;
}

.why {
  flex: 1 1 18em;
}
</style>
