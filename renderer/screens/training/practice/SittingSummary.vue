<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router'
import { wordMark } from '#locales/records/practice.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import TallyBox from '../record/TallyBox.vue'

defineProps<{ summary: Output<'practice.summary'> }>()

const [router, service] = [useRouter(), useService()]
const { problem, run } = useAction()

async function again(round: number): Promise<void> {
  await router.push(`/training/sitting/${await service.command('practice.again', round)}`)
}
</script>

<template>
  <div class="columns summary">
    <TallyBox :tally="summary.tally" :accuracy="summary.standard.accuracy" :currency="summary.house.currency">
      <div>
        <dt>{{ t('practice.pace') }}</dt>
        <dd :class="{ loss: (summary.pace ?? Infinity) < summary.standard.pace }" data-test="pace">
          {{ summary.pace ?? '–' }}
        </dd>
        <dd class="note">{{ t('practice.against', { target: summary.standard.pace }) }}</dd>
      </div>
      <div v-if="summary.plan.faults || summary.tally.faults.falseAlarms">
        <dt>{{ t('practice.faultsCaught') }}</dt>
        <dd data-test="faults">{{ summary.tally.faults.caught }} / {{ summary.tally.faults.staged }}</dd>
        <dd class="note">{{ t('practice.falseAlarms', { count: summary.tally.faults.falseAlarms }) }}</dd>
      </div>
    </TallyBox>
    <section class="box" data-test="mistakes">
      <h3>{{ t('practice.mistakes') }}</h3>
      <ProblemNote :text="problem" />
      <p v-if="summary.missed.length === 0" class="soft">{{ t('practice.noMistakes') }}</p>
      <div v-for="{ id, nth, marks, round } in summary.missed" :key="id" class="round">
        <div class="row">
          <b class="grow">{{ t('common.round', { round: nth }) }}</b>
          <button class="screen-only" @click="run(() => again(id))">{{ t('practice.again') }}</button>
        </div>
        <div v-for="(mark, at) in marks" :key="at" class="miss">
          <p>{{ wordMark(t, mark, round) }}</p>
          <RouterLink class="button screen-only" :to="`/training/replay/${id}?act=${mark.act}`">{{
            t('practice.replay')
          }}</RouterLink>
        </div>
      </div>
    </section>
  </div>
</template>

<style scoped>
.round {
  display: grid;
  gap: 6px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

.miss {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;
}

/* On a test's printed result. */
:global(.paper .columns.summary) {
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

:global(.paper .summary .box) {
  padding: 0;
  background: none;
}

:global(.paper .summary :is(button, .button)) {
  color: #fff;
}
</style>
