<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { wordAct, wordMark } from '#locales/records/practice.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'
import PracticeFelt from './PracticeFelt.vue'

const route = useRoute()
const { data: replay, problem } = useQuery('practice.replay', () => Number(route.params.round) || undefined)
const at = ref(Number(route.query.act) || 0)
const last = computed(() => (replay.value?.frames.length ?? 1) - 1)
const frame = computed(() => replay.value?.frames[Math.min(at.value, last.value)])

const go = (by: number): number => (at.value = Math.max(0, Math.min(last.value, at.value + by)))
useKeys(({ name }) => (name === 'Left' || name === 'Right') && go(name === 'Left' ? -1 : 1))
</script>

<template>
  <ProblemNote :text="problem" />
  <template v-if="replay && frame">
    <PracticeFelt class="felt" :sitting="replay" :scene="frame.scene" />
    <div class="row">
      <button :disabled="at === 0" @click="go(-1)">{{ t('table.previous') }} <kbd>←</kbd></button>
      <button :disabled="at >= last" @click="go(1)">{{ t('table.next') }} <kbd>→</kbd></button>
      <span class="when">{{ at + 1 }} / {{ last + 1 }}</span>
      <b class="grow" role="status" data-test="moment">{{
        frame.act ? wordAct(t, frame.act, frame.asks) : t('practice.roundOver')
      }}</b>
      <RouterLink class="button" :to="`/training/practice/${replay.id}`">{{
        t('practice.backToSummary')
      }}</RouterLink>
    </div>
    <template v-for="(mark, nth) in frame.marks" :key="nth">
      <p v-if="mark.mistake || mark.finding" :class="mark.mistake ? 'problem' : 'caution'">
        {{ wordMark(t, mark, replay.round) }}
      </p>
    </template>
  </template>
</template>

<style scoped>
.felt {
  border-radius: 12px;
}
</style>
