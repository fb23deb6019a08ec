<script setup lang="ts">
import { wordSolution } from '#locales/games/games.ts'
import { wordAnswers, wordMistake } from '#locales/records/training.ts'
import type { Output } from '#service/protocol.ts'
import { t } from '../words/words.ts'

defineProps<{
  answer: Output<'answer.read'>
  /** With each call that the trainee made. */
  full?: boolean
  /** The index of the one mistake to show. */
  only?: number
}>()
</script>

<template>
  <div class="review" data-test="review">
    <p>
      <b :class="answer.right ? 'gain' : 'loss'">{{
        answer.right ? `✓ ${t('training.right')}` : `✕ ${t('training.wrong')}`
      }}</b>
      <span class="soft"> · {{ t('training.seconds', { seconds: (answer.ms / 1000).toFixed(1) }) }}</span>
      <span v-if="only !== undefined && answer.mistakes.length > 1" class="soft">
        · {{ t('training.mistakeOf', { nth: only + 1, count: answer.mistakes.length }) }}</span
      >
      <span v-if="answer.excusedBy" class="soft">
        · {{ t('training.excused', { name: answer.excusedBy }) }}</span
      >
    </p>
    <p
      v-for="(mistake, index) in only === undefined ? answer.mistakes : answer.mistakes.slice(only, only + 1)"
      :key="index"
      class="loss"
    >
      {{ wordMistake(t, answer.question, mistake) }}
    </p>
    <p v-for="line in wordSolution(t, answer.question)" :key="line">{{ line }}</p>
    <template v-if="full">
      <p v-for="line in wordAnswers(t, answer.question, answer.answers)" :key="line" class="soft">
        {{ line }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  align-content: start;
  gap: 0.2em;
}

b {
  font-size: 1.3em;
}
</style>
