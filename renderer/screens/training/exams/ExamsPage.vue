<script setup lang="ts">
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { ExamPlan } from '#core/school/exam.ts'
import { listed } from '#locales/wording/text.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import CandidatesDialog from './CandidatesDialog.vue'
import ExamDialog from './ExamDialog.vue'
import { wordTerms } from './terms.ts'

const service = useService()
const { data: exams } = useQuery('exam.list', () => null)
const writing = shallowRef<{ from?: ExamPlan } | null>(null)
const setting = shallowRef<ExamPlan | null>(null)
const forgetting = shallowRef<string | null>(null)
</script>

<template>
  <div v-if="exams" class="columns">
    <section class="box">
      <h2>{{ t('exam.saved') }}</h2>
      <p v-if="exams.saved.length === 0" class="soft">{{ t('exam.noneSaved') }}</p>
      <div v-for="plan in exams.saved" :key="plan.name" class="row">
        <div class="grow">
          <b>{{ plan.name }}</b>
          <p class="soft">{{ wordTerms(plan) }}</p>
        </div>
        <button class="quiet" @click="forgetting = plan.name">
          {{ t('exam.forget') }}
        </button>
        <button @click="writing = { from: plan }">{{ t('exam.edit') }}</button>
        <button class="primary" @click="setting = plan">{{ t('exam.set') }}</button>
      </div>
      <div class="row">
        <button @click="writing = {}">{{ t('exam.write') }}</button>
      </div>
    </section>
    <section v-if="exams.set.length" class="box">
      <h2>{{ t('exam.history') }}</h2>
      <div v-for="{ id, at, plan, candidates, closedAt } in exams.set" :key="id" class="row">
        <RouterLink class="button" :to="`/training/exams/${id}`">{{ plan.name }}</RouterLink>
        <span class="when">{{ showTime(at) }}</span>
        <span v-if="closedAt === null" class="tag">{{ t('exam.isOpen') }}</span>
        <span class="soft one-line candidates">{{ listed(t, candidates) }}</span>
      </div>
    </section>
    <ExamDialog v-if="writing" :from="writing.from" @close="writing = null" />
    <FormDialog
      v-if="forgetting !== null"
      :title="forgetting"
      :action="t('exam.forget')"
      :submit="() => service.command('exam.forget', forgetting!)"
      danger
      @close="forgetting = null"
    >
      <p>{{ t('exam.forgetMeans') }}</p>
    </FormDialog>
    <CandidatesDialog v-if="setting" :plan="setting" @close="setting = null" />
  </div>
</template>

<style scoped>
.candidates {
  flex: 1 1 120px;
}
</style>
