<script setup lang="ts">
import { type Card, type Rank, showRank } from '#core/cards/card.ts'
import { wordCard } from '#locales/wording/cards.ts'
import { labelled } from '#locales/wording/text.ts'
import { t } from '../words/words.ts'
import PlayingCard from './PlayingCard.vue'

defineProps<{
  card: Card | null
  label: string
  /** The next card keyed goes here. */
  current?: boolean
  rank?: Rank | null
  /** One of the five that play. */
  plays?: boolean
  /** Five others play. */
  idle?: boolean
  pickable?: boolean
  /** It cannot be picked just now. It stays a button, since building all of them again would slow the deal. */
  closed?: boolean
  faceDown?: boolean
}>()
defineEmits<{ pick: [] }>()
</script>

<template>
  <component
    :is="pickable ? 'button' : 'span'"
    class="spot"
    :class="{ current, plays: plays && !current, idle }"
    :disabled="closed || undefined"
    :aria-label="
      pickable
        ? labelled(t, label, current && rank ? showRank(rank) : card ? wordCard(t, card) : t('card.unknown'))
        : undefined
    "
    @click="pickable && $emit('pick')"
  >
    <PlayingCard
      :card="current && rank ? null : card"
      :rank="current ? rank : null"
      :face-down="faceDown && !current"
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
