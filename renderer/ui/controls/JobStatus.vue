<script setup lang="ts">
import type { Job } from '../service/job.ts'
import { t } from '../words/words.ts'
import ProblemNote from './ProblemNote.vue'

defineProps<{ job: Job }>()
</script>

<template>
  <div v-if="job.busy.value" class="row">
    <progress v-if="job.fraction.value === undefined" class="grow" :aria-label="t('job.working')" />
    <progress v-else class="grow" :value="job.fraction.value" :aria-label="t('job.working')" />
    <button type="button" @click="job.cancel">{{ t('common.cancel') }}</button>
  </div>
  <ProblemNote :text="job.problem.value" />
</template>

<style scoped>
progress {
  accent-color: var(--gold);
}
</style>
