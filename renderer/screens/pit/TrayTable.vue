<script setup lang="ts">
import { computed } from 'vue'
import { trayBooks, type TrayFigures } from '#core/books/tray.ts'
import { type Currency, showAmount, showSigned } from '#core/money/format.ts'
import { type Total, total } from '#core/money/money.ts'
import { t } from '#renderer/ui/words/words.ts'

const { figures, currency, blind } = defineProps<{
  figures: TrayFigures
  currency: Currency
  /** Leaves out the expected tray, and the results from which it could be added up. */
  blind?: boolean
}>()

const rows = computed(() => {
  const { opening, counted, moved, houseNet, mispaid } = figures
  const { expected, variance, tableWin } = trayBooks(figures)
  const plain = (amount: Total | null): string =>
    amount === null ? t('tray.notCounted') : showAmount(amount, currency)
  const signed = (amount: Total | null): string =>
    amount === null ? t('tray.notCounted') : showSigned(amount, currency)
  const movements = [
    ['opening', plain(opening)],
    ['fill', signed(moved.fill)],
    ['credit', signed(total([], [moved.credit]))],
    ['buy-in', signed(total([], [moved['buy-in']]))],
    ['return', signed(moved.return)],
  ] as const
  const results = [
    ['houseNet', signed(houseNet)],
    ['mispaid', signed(mispaid)],
    ['expected', plain(expected)],
    ['counted', plain(counted)],
    ['variance', signed(variance)],
    ['tableWin', signed(tableWin)],
  ] as const
  return blind ? movements : [...movements, ...results]
})
</script>

<template>
  <table>
    <tbody>
      <tr
        v-for="[name, text] in rows"
        :key="name"
        :class="{ total: ['expected', 'variance', 'tableWin'].includes(name) }"
      >
        <th>{{ t(`tray.${name}`) }}</th>
        <td class="number" :data-test="name">{{ text }}</td>
      </tr>
    </tbody>
  </table>
  <p v-if="blind" class="soft">{{ t('pit.hidden') }}</p>
</template>
