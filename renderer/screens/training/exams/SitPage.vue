<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import CandidatePaper from './CandidatePaper.vue'
import { wordTerms } from './terms.ts'

const route = useRoute()
const service = useService()
// The screen now goes to the candidates.
service.lock()
const { data: open } = useQuery('exam.open', () => null)
const id = computed(() => Number(route.params.exam))
const exam = computed(() => open.value?.find((each) => each.id === id.value))
const name = computed(() => service.table.post?.name ?? (route.params.name && String(route.params.name)))
</script>

<template>
  <CandidatePaper v-if="name && id" :key="`${id} ${name}`" :exam="id" :name />
  <section v-else-if="exam" class="box">
    <h2>{{ t('exam.setFor', { name: exam.plan.name }) }}</h2>
    <p class="soft">{{ wordTerms(exam.plan) }}</p>
    <div class="row">
      <template v-for="each in exam.candidates" :key="each.name">
        <button v-if="each.standing === 'finished'" disabled>✓ {{ each.name }}</button>
        <RouterLink v-else class="button" :to="`/training/exam/${id}/${encodeURIComponent(each.name)}`">{{
          each.name
        }}</RouterLink>
      </template>
    </div>
  </section>
  <p v-else-if="open" class="box empty-note">{{ t('refusal.exam.closed') }}</p>
</template>
