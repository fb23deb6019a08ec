<script setup lang="ts">
import { BONUS_LINES, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ rules: Rules }>()
</script>

<template>
  <p class="crib" data-test="crib">
    <template v-for="line in BONUS_LINES" :key="line">
      <span v-if="rules.bonusPays[line] !== null"
        >{{ t(`line.${line}`) }} <b>{{ t('common.odds', { odds: rules.bonusPays[line] }) }}</b></span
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
  font-size: clamp(11px, 1.4vw, 15px);
  font-weight: 400;
}
</style>
