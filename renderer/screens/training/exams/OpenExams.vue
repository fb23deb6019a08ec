<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { RouterLink } from 'vue-router'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'
import { LOOK_AGAIN_MS, wordTerms } from './terms.ts'

const { data: open, refresh } = useQuery('exam.open', () => null)
useIntervalFn(refresh, LOOK_AGAIN_MS)
</script>

<template>
  <p v-for="{ id, plan } in open" :key="id" class="caution row">
    <span class="grow"
      ><b>{{ plan.name }}</b> · {{ wordTerms(plan) }}</span
    >
    <RouterLink class="button primary" :to="`/training/exam/${id}`">{{ t('exam.sitHere') }}</RouterLink>
  </p>
</template>
