<script setup lang="ts" generic="Row extends Output<'shift.report'>['byBet'][number]">
import { type Currency, showAmount } from '#core/money/format.ts'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

defineProps<{
  title: string
  rows: readonly Row[]
  counted: string
  currency: Currency
  word?: (name: string) => string
  more?: Readonly<Record<string, (row: Row) => number>>
}>()
</script>

<template>
  <section>
    <h2>{{ title }}</h2>
    <table v-if="rows.length">
      <thead>
        <tr>
          <td />
          <th class="number">{{ counted }}</th>
          <th v-for="(_, label) in more" :key="label" class="number">{{ label }}</th>
          <th class="number">{{ t('history.staked') }}</th>
          <th class="number">{{ t('common.house') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.name ?? ''">
          <td>{{ row.name === null ? t('report.unnamed') : (word?.(row.name) ?? row.name) }}</td>
          <td class="number">{{ row.count }}</td>
          <td v-for="(value, label) in more" :key="label" class="number">{{ value(row) }}</td>
          <td class="number">{{ showAmount(row.staked, currency) }}</td>
          <td class="number"><SignedAmount :amount="row.houseNet" :currency /></td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft">{{ t('common.none') }}</p>
  </section>
</template>
