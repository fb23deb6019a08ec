<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Currency } from '#core/money/format.ts'
import { magnitude, type Money, negate, ZERO } from '#core/money/money.ts'
import { actionOf } from '#locales/wording/money.ts'
import ChoiceField from '../controls/ChoiceField.vue'
import AmountField from '../money/AmountField.vue'
import { t } from '../words/words.ts'

/** What a dealer really did with a bet. The model is the player's gain, read once and null while it lacks an amount. */
defineProps<{ currency: Currency }>()
const paid = defineModel<Money | null>({ required: true })

const action = ref(actionOf(paid.value ?? ZERO))
const amount = ref(paid.value ? magnitude(paid.value) : null)
watch([action, amount], ([did, size]) => {
  paid.value = did === 'push' ? ZERO : size && (did === 'pay' ? size : negate(size))
})
</script>

<template>
  <div class="fields">
    <ChoiceField
      v-model="action"
      :label="t('mispay.really')"
      :options="['pay', 'push', 'take'] as const"
      :word="(each) => t(`mispay.${each}`)"
    />
    <AmountField v-if="action !== 'push'" v-model="amount" :label="t('common.amount')" :currency required />
  </div>
</template>
