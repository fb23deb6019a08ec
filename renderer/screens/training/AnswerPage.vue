<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import QuestionScene from './record/QuestionScene.vue'

const route = useRoute()
const service = useService()
const { data: answer, problem } = useQuery('answer.read', () => Number(route.params.answer) || undefined)
const excusing = ref(false)
const reason = ref('')
</script>

<template>
  <ProblemNote :text="problem" />
  <template v-if="answer">
    <div class="row">
      <RouterLink class="button" :to="`/training/class/${encodeURIComponent(answer.name)}`">{{
        answer.name
      }}</RouterLink>
      <h2 class="grow">{{ t(`drill.${answer.question.drill}`) }} · {{ showTime(answer.at) }}</h2>
      <RouterLink v-if="answer.round" class="button" :to="`/history/${answer.round}`">{{
        t('common.round', { round: answer.round })
      }}</RouterLink>
      <button v-if="service.role !== 'trainee'" :disabled="answer.excused" @click="excusing = true">
        {{ t('training.excuse') }}
      </button>
    </div>
    <div class="box"><AnswerReview :answer full /></div>
    <div class="box"><QuestionScene :question="answer.question" :size="46" /></div>
    <FormDialog
      v-if="excusing"
      :title="t('training.excuse')"
      :action="t('common.record')"
      :submit="() => service.command('answer.excuse', { id: answer!.id, reason })"
      :disabled="!reason.trim()"
      @close="excusing = false"
    >
      <label class="field">{{ t('common.reason') }}<input v-model="reason" maxlength="500" /></label>
    </FormDialog>
  </template>
</template>
