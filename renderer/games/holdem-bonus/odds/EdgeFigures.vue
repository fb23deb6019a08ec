<script setup lang="ts">
import { computed } from 'vue'
import { bonusEdge, houseEdge } from '#core/games/holdem-bonus/odds/edges.ts'
import { type Rules, rulesSchema } from '#core/games/holdem-bonus/play/rules.ts'
import { showPercent } from '#locales/games/holdem-bonus/odds.ts'
import { t } from '#renderer/ui/words/words.ts'

const { rules } = defineProps<{ rules: Rules }>()

/** Nothing while a field is half typed. */
const edges = computed(() => {
  const checked = rulesSchema.safeParse(rules).data
  return checked && { houseEdge: houseEdge(checked), bonusEdge: bonusEdge(checked) }
})
</script>

<template>
  <dl class="figures" aria-live="polite">
    <div v-for="key in ['houseEdge', 'bonusEdge'] as const" :key>
      <dt>{{ t(`odds.${key}`) }}</dt>
      <dd :class="{ loss: edges && edges[key] < 0 }" :data-test="key">
        {{ edges ? showPercent(edges[key]) : '–' }}
      </dd>
    </div>
  </dl>
  <p v-if="edges && edges.bonusEdge < 0" class="caution" role="status">{{ t('odds.favoursPlayer') }}</p>
</template>
