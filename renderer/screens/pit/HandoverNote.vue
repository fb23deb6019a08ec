<script setup lang="ts">
import { computed } from 'vue'
import { type Currency, showAmount, showSigned } from '#core/money/format.ts'
import { unsigned } from '#core/money/money.ts'
import { sentences } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

const { handover, currency } = defineProps<{
  handover: Output<'shift.report'>['handover']
  currency: Currency
}>()

const text = computed(() => {
  if (!handover || handover.difference === '0') return ''
  const { shift, closing, since, difference } = handover
  return sentences(t, [
    t(Number(difference) > 0 ? 'pit.openedOver' : 'pit.openedShort', {
      shift,
      closing: showAmount(closing, currency),
      amount: showAmount(unsigned(difference), currency),
    }),
    since === '0' ? '' : t('pit.bookedSince', { amount: showSigned(since, currency) }),
  ])
})
</script>

<template>
  <p v-if="text" data-test="handover">
    <b>{{ text }}</b>
  </p>
</template>
