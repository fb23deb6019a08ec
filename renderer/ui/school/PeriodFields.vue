<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'
import ChoiceField from '../controls/ChoiceField.vue'
import ProblemNote from '../controls/ProblemNote.vue'
import { t } from '../words/words.ts'
import { type Days, daysOf, SPANS } from './period.ts'

const { days } = defineProps<{ days: Days }>()

const [route, router] = [useRoute(), useRouter()]
const choose = (chosen: Partial<Days>): void =>
  void router.replace({ query: { ...route.query, ...days, ...chosen } })

function type(end: keyof Days, { target }: Event): void {
  // A day that is half typed is no day yet.
  if (target instanceof HTMLInputElement && target.value >= '1970') choose({ [end]: target.value })
}
</script>

<template>
  <div class="fields screen-only">
    <ChoiceField
      :model-value="SPANS.find((span) => daysOf(span).from === days.from && daysOf(span).to === days.to)"
      :label="t('period.period')"
      :options="SPANS"
      :word="(span) => t(`period.${span}`)"
      :none="t('period.other')"
      @update:model-value="(span) => span && choose(daysOf(span))"
    />
    <label v-for="end in ['from', 'to'] as const" :key="end" class="field"
      >{{ t(end === 'from' ? 'filter.from' : 'filter.until')
      }}<input :value="days[end]" type="date" max="9999-12-31" @change="type(end, $event)"
    /></label>
    <slot />
  </div>
  <ProblemNote :text="days.from > days.to ? t('period.backwards') : ''" />
</template>
