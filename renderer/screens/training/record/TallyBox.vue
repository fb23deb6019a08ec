<script setup lang="ts">
import { type Currency, showAmount } from '#core/money/format.ts'
import type { Tally } from '#core/school/tally.ts'
import { t } from '#renderer/ui/words/words.ts'
import SkillBars from './SkillBars.vue'

/** How a sitting or a set of drills went. The slot adds figures. */
defineProps<{ tally: Tally; accuracy: number; currency: Currency }>()
</script>

<template>
  <section class="box">
    <dl class="figures">
      <div>
        <dt>{{ t('training.accuracy') }}</dt>
        <dd :class="tally.percent < accuracy ? 'loss' : 'gain'" data-test="accuracy">
          {{ tally.outOf ? `${tally.percent}%` : '–' }}
        </dd>
        <dd class="note">{{ t('practice.against', { target: `${accuracy}%` }) }}</dd>
      </div>
      <slot />
      <div v-for="side in ['overpaid', 'underpaid'] as const" :key="side">
        <dt>{{ t(`training.${side}`) }}</dt>
        <dd :data-test="side">{{ showAmount(tally[side], currency) }}</dd>
      </div>
    </dl>
    <h3>{{ t('practice.bySkill') }}</h3>
    <SkillBars :skills="tally.skills" :accuracy />
  </section>
</template>

<style scoped>
.figures {
  gap: 6px 20px;
}

.figures :deep(.note) {
  color: var(--soft);
  font-size: 0.8em;
  font-weight: 400;
}
</style>
