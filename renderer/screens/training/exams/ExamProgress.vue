<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { lengthOf } from '#core/school/exam.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import { wordTerms } from './terms.ts'

const { sheet } = defineProps<{ sheet: Output<'exam.results'> }>()

const service = useService()
const extra = ref<{ name: string; minutes: number } | null>(null)
const closing = ref(false)
const unfinished = computed(() =>
  sheet.candidates.filter(({ standing }) => ['sitting', 'not-started'].includes(standing)),
)
</script>

<template>
  <section class="box">
    <div class="row">
      <div class="grow">
        <h2>{{ sheet.plan.name }}</h2>
        <p class="soft">{{ wordTerms(sheet.plan) }}</p>
      </div>
      <RouterLink v-if="!sheet.plan.sitting" class="button" :to="`/training/exams/${sheet.id}/paper`">{{
        t('exam.onPaper')
      }}</RouterLink>
      <RouterLink class="button" :to="`/training/exam/${sheet.id}`">{{ t('exam.sitHere') }}</RouterLink>
      <button class="primary" @click="closing = true">{{ t('exam.close') }}</button>
    </div>
    <p class="soft">{{ t('exam.where') }}</p>
    <table>
      <tbody>
        <tr v-for="{ name, standing, answered, msLeft, extraMinutes } in sheet.candidates" :key="name">
          <th>{{ name }}</th>
          <td>
            <progress :value="answered" :max="lengthOf(sheet.plan)" :aria-label="name" /> {{ answered }} /
            {{ lengthOf(sheet.plan) }}
          </td>
          <td :class="{ gain: standing === 'finished' }">
            {{
              standing === 'sitting' ? t('test.left', { time: showDuration(msLeft) }) : t(`exam.${standing}`)
            }}
            <span v-if="extraMinutes" class="tag">+{{ extraMinutes }}:00</span>
          </td>
          <td class="number">
            <button :disabled="standing === 'finished'" @click="extra = { name, minutes: 5 }">
              {{ t('exam.giveExtra') }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <FormDialog
      v-if="extra"
      :title="extra.name"
      :action="t('exam.giveExtra')"
      :submit="() => service.command('exam.extra-time', { exam: sheet.id, ...extra! })"
      @close="extra = null"
    >
      <label class="field"
        >{{ t('exam.extra') }}<input v-model.number="extra.minutes" type="number" min="1" max="600" required
      /></label>
    </FormDialog>
    <FormDialog
      v-if="closing"
      :title="sheet.plan.name"
      :action="t('exam.close')"
      :submit="() => service.command('exam.close', sheet.id)"
      :danger="unfinished.length > 0"
      @close="closing = false"
    >
      <p>{{ t('exam.closeMeans', { count: unfinished.length }) }}</p>
    </FormDialog>
  </section>
</template>

<style scoped>
progress {
  width: min(200px, 20vw);
  accent-color: var(--pay);
}

@media (width < 700px) {
  progress {
    display: none;
  }
}

th {
  color: inherit;
  font-size: inherit;
}
</style>
