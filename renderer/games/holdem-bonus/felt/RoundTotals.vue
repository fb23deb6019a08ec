<script setup lang="ts">
import { computed } from 'vue'
import { isTakenAtFold, type Motion, motionsInOrder, totalOf } from '#core/games/holdem-bonus/play/paying.ts'
import { houseNetOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import type { Settings } from '#core/table/settings.ts'
import { t } from '#renderer/ui/words/words.ts'

const { results, settings } = defineProps<{ results: readonly SettledSeat[]; settings: Settings }>()

/** A folded Ante was taken at the fold, so it stands apart from what is still to take. */
const isFolded = ({ seat, part }: Motion): boolean =>
  results.some((each) => each.seat === seat && isTakenAtFold(each, part))
const all = computed(() => motionsInOrder(results, settings.settling))
const motions = computed(() => all.value.filter((motion) => !isFolded(motion)))
const folded = computed(() => totalOf(all.value.filter(isFolded), 'main', 'take'))
</script>

<template>
  <table data-test="totals">
    <thead>
      <tr>
        <td />
        <th>{{ t('action.pay') }}</th>
        <th>{{ t('action.take') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="part in ['bonus', 'main'] as const" :key="part">
        <th>{{ t(`part.${part}`) }}</th>
        <td>{{ showAmount(totalOf(motions, part, 'pay')) }}</td>
        <td>{{ showAmount(totalOf(motions, part, 'take')) }}</td>
      </tr>
      <tr v-if="folded">
        <th colspan="2">{{ t('table.foldsTaken') }}</th>
        <td>{{ showAmount(folded) }}</td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th>{{ t('common.house') }}</th>
        <td colspan="2">{{ showSigned(houseNetOf(results), settings.currency) }}</td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
table {
  width: auto;
  min-width: 190px;
  font-size: 15px;
  font-weight: 600;
}

th,
td {
  padding: 0 0 0 16px;
  line-height: 19px;
  border: 0;
  text-align: right;
  white-space: nowrap;
}

th {
  color: var(--print);
  font-size: 13px;
}

th:first-child {
  padding-left: 0;
  text-align: left;
}

tfoot > tr > * {
  border-top: 1px solid var(--ring);
}

tfoot td {
  font-size: 17px;
  font-weight: 700;
}
</style>
