<script setup lang="ts">
import { useRoute } from 'vue-router'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import CorrectionDesk from './CorrectionDesk.vue'

const route = useRoute()
const { data: round, problem } = useQuery('round.detail', () => Number(route.params.round) || undefined)
</script>

<template>
  <CorrectionDesk v-if="round" :key="round.number" :opened="round" />
  <div v-else class="page"><ProblemNote :text="problem" /></div>
</template>
