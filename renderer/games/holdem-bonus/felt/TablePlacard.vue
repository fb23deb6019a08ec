<script setup lang="ts">
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import type { Settings } from '#core/table/settings.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ felt: Felt; settings: Settings }>()
</script>

<template>
  <div class="placard">
    <b v-if="settings.tableName" class="one-line">{{ settings.tableName }}</b>
    <p v-for="({ min, max }, bet) in settings.limits" :key="bet">
      {{ t(`bet.${bet}`) }}
      {{
        t('table.range', {
          low: showAmount(min, settings.currency),
          high: showAmount(max, settings.currency),
        })
      }}
    </p>
    <p>{{ t('table.antePaysOn', { qualifier: t(`qualifier.${felt.rules.anteQualifier}`) }) }}</p>
    <p v-if="felt.discards.length">{{ t('table.discards') }} <CardRow :cards="felt.discards" :size="24" /></p>
  </div>
</template>

<style scoped>
.placard {
  display: grid;
  gap: 2px;
  color: #c3d8ce;
  font-size: 15px;
}
</style>
