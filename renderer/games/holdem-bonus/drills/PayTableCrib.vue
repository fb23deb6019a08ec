<script setup lang="ts">
import { computed } from 'vue'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import { BONUS_LINES } from '#core/games/holdem-bonus/play/rules.ts'
import { t } from '#renderer/ui/words/words.ts'

const { question } = defineProps<{ question: Question }>()

const pays = computed(() => question.rules.bonusPays)
</script>

<template>
  <p v-if="question.drill === 'bonus' || question.drill === 'settle'" class="crib" data-test="crib">
    <template v-for="line in BONUS_LINES" :key="line">
      <span v-if="pays[line] !== null"
        >{{ t(`line.${line}`) }} <b>{{ t('common.odds', { odds: pays[line] }) }}</b></span
      >
    </template>
  </p>
</template>

<style scoped>
.crib {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 20px;
  max-width: 900px;
  font-size: 15px;
}
</style>
