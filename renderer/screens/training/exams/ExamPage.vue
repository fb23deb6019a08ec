<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { useRoute } from 'vue-router'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import ExamProgress from './ExamProgress.vue'
import ExamResults from './ExamResults.vue'
import { LOOK_AGAIN_MS } from './terms.ts'

const route = useRoute()
const {
  data: sheet,
  problem,
  refresh,
} = useQuery('exam.results', () => Number(route.params.exam) || undefined)
useIntervalFn(() => sheet.value?.closedAt === null && refresh(), LOOK_AGAIN_MS)
</script>

<template>
  <ProblemNote :text="problem" />
  <component :is="sheet.closedAt === null ? ExamProgress : ExamResults" v-if="sheet" :key="sheet.id" :sheet />
</template>
