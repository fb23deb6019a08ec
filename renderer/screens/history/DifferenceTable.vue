<script setup lang="ts">
import type { Difference } from '#core/books/differences.ts'
import { type Currency, showAmount, showSigned } from '#core/money/format.ts'
import { magnitude } from '#core/money/money.ts'
import type { BySeat } from '#core/round/seat.ts'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ differences: readonly Difference[]; players: BySeat<string>; currency: Currency }>()
</script>

<template>
  <table v-if="differences.length" data-test="differences">
    <thead>
      <tr>
        <th>{{ t('filter.seat') }}</th>
        <th class="number">{{ t('correct.before') }}</th>
        <th class="number">{{ t('correct.after') }}</th>
        <th class="number">{{ t('correct.difference') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ seat, before, after, owed } in differences" :key="seat">
        <td>{{ t('common.seat', { seat }) }} {{ players[seat] }}</td>
        <td class="number">{{ showSigned(before) }}</td>
        <td class="number">{{ showSigned(after) }}</td>
        <td class="number" :class="owed > 0 ? 'gain' : 'loss'">
          <b>{{
            t(owed > 0 ? 'correct.pay' : 'correct.recover', { amount: showAmount(magnitude(owed), currency) })
          }}</b>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-else class="soft">{{ t('correct.noMoney') }}</p>
</template>
