<script setup lang="ts">
import { type Currency, showSigned } from '#core/money/format.ts'
import type { Money, Total } from '#core/money/money.ts'

defineProps<{ amount: Money | Total; currency?: Currency }>()
</script>

<template>
  <span class="number" :class="{ gain: Number(amount) > 0, loss: Number(amount) < 0 }">{{
    showSigned(amount, currency)
  }}</span>
</template>
