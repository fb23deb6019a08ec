<script setup lang="ts">
import { ref, useTemplateRef, watch, watchEffect } from 'vue'
import { attempt, type Result } from '#core/base/refusal.ts'
import { checkCoins, type Currency, showAmount } from '#core/money/format.ts'
import { checkStake, type Money } from '#core/money/money.ts'
import { parseWrittenAmount } from '#core/money/written.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

/** An amount above zero, typed as people write it. The model is null while the field is empty or wrong. */
const { any, currency } = defineProps<{
  label: string
  required?: boolean
  /** Zero and below too. */
  any?: boolean
  /** Where it is not the table's present unit. */
  currency?: Currency
}>()
const amount = defineModel<Money | null>({ required: true })

const service = useService()
const text = ref('')
/** Half-typed amounts are often wrong, so the cause is shown only once the field is left. */
const typing = ref(false)
const field = useTemplateRef('field')

function read(): Result<Money | null> {
  return attempt(() => {
    if (!text.value.trim()) return null
    const written = checkCoins(parseWrittenAmount(text.value), currency ?? service.table.settings.currency)
    return any ? written : checkStake(written)
  })
}

function valueOf(result: Result<Money | null>): Money | null {
  return result.ok ? result.value : null
}

function problem(): string {
  const result = read()
  return result.ok ? '' : wordRefusal(t, result.refusal)
}

watch(amount, (now) => now !== valueOf(read()) && (text.value = now === null ? '' : showAmount(now)), {
  immediate: true,
})
watchEffect(() => field.value?.setCustomValidity(problem()))
</script>

<template>
  <label class="field">
    {{ label }}
    <input
      ref="field"
      v-model="text"
      :inputmode="any ? 'text' : 'decimal'"
      autocomplete="off"
      :required
      :aria-invalid="!!problem()"
      @input="amount = valueOf(read())"
      @focus="typing = true"
      @blur="typing = false"
    />
    <small v-if="!typing && problem()" class="loss" role="alert">{{ problem() }}</small>
  </label>
</template>
