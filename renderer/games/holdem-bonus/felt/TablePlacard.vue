<script setup lang="ts">
import type { Card } from '#core/cards/card.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import type { Settings } from '#core/table/settings.ts'
import { wordHoldemPlacard } from '#locales/games/holdem-bonus/facts.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ rules: Rules; discards: readonly Card[]; settings: Settings }>()
</script>

<template>
  <div class="placard">
    <b v-if="settings.tableName" class="one-line">{{ settings.tableName }}</b>
    <p v-for="line in wordHoldemPlacard(t, { ...settings, rules })" :key="line">{{ line }}</p>
    <p v-if="discards.length">{{ t('table.discards') }} <CardRow :cards="discards" :size="24" /></p>
  </div>
</template>

<style scoped>
.placard {
  display: flex;
  flex-wrap: wrap;
  gap: 1px 16px;
  max-width: 340px;
  color: var(--print);
  font-size: 14px;
}

b {
  width: 100%;
}
</style>
