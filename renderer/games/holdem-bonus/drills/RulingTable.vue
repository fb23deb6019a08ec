<script setup lang="ts">
import { computed } from 'vue'
import { type Street, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { decisionOf, type Felt, type FeltSeat, mustDecide } from '#core/games/holdem-bonus/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { seated } from '#core/round/seat.ts'
import { wordIrregularity } from '#locales/games/holdem-bonus/facts.ts'
import { t } from '#renderer/ui/words/words.ts'

/** A ruling's question on paper: what happened, over the decisions made so far. */
const { felt, report } = defineProps<{ felt: Felt; report: Irregularity }>()

const seats = computed(() => seated(felt.seats))
const reached = computed(() => STREETS.slice(0, Math.max(1, felt.board.filter(Boolean).length - 1)))

function wordDecision(seat: FeltSeat, street: Street): string {
  const decision = decisionOf(seat, street)
  if (decision) return t(`decision.${decision}`)
  return mustDecide(seat, street) ? t('training.undecided') : '–'
}
</script>

<template>
  <p class="event">{{ wordIrregularity(t, report) }}</p>
  <table>
    <thead>
      <tr>
        <td />
        <th v-for="{ seat } in seats" :key="seat" scope="col">{{ t('common.seat', { seat }) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-if="report.amount">
        <th scope="row">{{ t('bet.ante') }}</th>
        <td v-for="{ seat, ante } in seats" :key="seat">{{ showAmount(ante) }}</td>
      </tr>
      <tr v-for="street in reached" :key="street">
        <th scope="row">{{ t(`bet.${street}`) }}</th>
        <td v-for="seat in seats" :key="seat.seat" :class="{ waiting: mustDecide(seat, street) }">
          {{ wordDecision(seat, street) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.event {
  font-size: 1.2em;
  font-weight: 700;
}

table {
  width: auto;
}

table :is(th, td) {
  padding: 0.25em 0.9em;
  border-color: color-mix(in srgb, currentcolor 25%, transparent);
  color: inherit;
  font-size: inherit;
  text-align: center;
  white-space: nowrap;
}

th {
  font-weight: 700;
}

table .waiting {
  color: var(--gold);
  font-weight: 700;
}
</style>
