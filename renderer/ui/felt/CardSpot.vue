<script setup lang="ts">
import { showRank } from '#core/cards/card.ts'
import { wordCard } from '#locales/wording/cards.ts'
import { labelled } from '#locales/wording/text.ts'
import PlayingCard from '../cards/PlayingCard.vue'
import { t } from '../words/words.ts'
import type { SpotView } from './views.ts'

defineProps<{ spot: SpotView; label: string }>()
defineEmits<{ pick: [] }>()

function spoken({ card, current, rank }: SpotView): string {
  return current && rank ? showRank(rank) : card ? wordCard(t, card) : t('card.unknown')
}
</script>

<template>
  <component
    :is="spot.pickable ? 'button' : 'span'"
    class="spot"
    :class="{ current: spot.current, plays: spot.plays && !spot.current, idle: spot.idle }"
    :disabled="spot.closed || undefined"
    :aria-label="spot.pickable ? labelled(t, label, spoken(spot)) : undefined"
    :data-mark="spot.mark"
    @click="spot.pickable && $emit('pick')"
  >
    <PlayingCard
      :card="spot.current && spot.rank ? null : spot.card"
      :rank="spot.current ? spot.rank : null"
      :face-down="spot.faceDown && !spot.current"
    />
  </component>
</template>

<style scoped>
.spot {
  display: inline-flex;
  padding: 0;
  border-radius: calc(var(--card) * 0.12);
  background: none;
}

span.spot,
button.spot:disabled {
  opacity: 1;
  pointer-events: none;
}

.plays {
  margin-block: calc(var(--card) * -0.07) calc(var(--card) * 0.07);
  box-shadow: 0 0 0 3px var(--gold);
}

.idle {
  --paper: #a9bab1;
}

.current {
  outline: 3px dashed var(--gold);
  outline-offset: 2px;
}
</style>
