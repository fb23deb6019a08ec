<script setup lang="ts">
import { computed } from 'vue'
import { flopBetValue, FOLD_VALUE } from '#core/games/holdem-bonus/odds/edges.ts'
import { startingHandOf } from '#core/games/holdem-bonus/odds/starting-hands.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { t } from '#renderer/ui/words/words.ts'

const { rules } = defineProps<{ rules: Rules }>()

const HEIGHTS = Array.from({ length: 13 }, (_, index) => 12 - index)

const rows = computed(() =>
  HEIGHTS.map((row) =>
    HEIGHTS.map((column) => {
      const hand = startingHandOf(row * 4, column * 4 + Number(column >= row))
      const value = flopBetValue(hand, rules)
      return { hand, value, tone: value < FOLD_VALUE ? 'fold' : value > 0 ? 'ahead' : 'behind' }
    }),
  ),
)
</script>

<template>
  <section class="box">
    <h2>{{ t('odds.chart') }}</h2>
    <p class="soft">{{ t('odds.chartNote') }}</p>
    <table data-test="chart">
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <td v-for="{ hand, value, tone } in row" :key="hand" :class="tone">
            <b>{{ hand }}</b>{{
              tone === 'fold' ? '✕' : (Math.round(value * 100) / 100).toFixed(2).replace('-', '−')
            }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}

td {
  padding: 3px 0;
  border: 2px solid var(--surface);
  background: var(--raised);
  font-size: 11px;
  line-height: 1.25;
  text-align: center;
  white-space: nowrap;
}

b {
  display: block;
  font-size: 12px;
}

.ahead {
  background: #17603f;
}

.fold {
  background: var(--take-fill);
}
</style>
