<script setup lang="ts">
import { type Card, type Rank, rankOf, showRank, suitOf } from '#core/cards/card.ts'
import { wordCard } from '#locales/wording/cards.ts'
import { t } from '../words/words.ts'
import SuitMark from './SuitMark.vue'

defineProps<{
  card: Card | null
  /** A rank that is keyed and waits for its suit. */
  rank?: Rank | null
  faceDown?: boolean
}>()
</script>

<template>
  <span
    v-if="card && !faceDown"
    class="card"
    role="img"
    :aria-label="wordCard(t, card)"
    :data-card="card"
    :style="{ color: `var(--suit-${suitOf(card)})` }"
  >
    {{ showRank(rankOf(card)) }}
    <SuitMark :suit="suitOf(card)" />
  </span>
  <span v-else class="card blank" :class="{ down: faceDown }" role="img" :aria-label="t('card.unknown')">
    {{ rank ? showRank(rank) : '' }}
  </span>
</template>

<style scoped>
.card {
  display: inline-flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: var(--card, 52px);
  height: calc(var(--card, 52px) * 1.36);
  border-radius: calc(var(--card, 52px) * 0.12);
  background: var(--paper);
  font-size: calc(var(--card, 52px) * 0.54);
  font-variant-numeric: normal;
  font-weight: 700;
  letter-spacing: -0.04em;
  line-height: 1.1;
  vertical-align: middle;
}

.card svg {
  flex: none;
  font-size: 0.85em;
}

.blank {
  background: rgb(255 255 255 / 10%);
  color: var(--gold);
}

.down {
  border: 3px solid var(--paper);
  background: repeating-linear-gradient(45deg, #27508f 0 4px, #1b3a6b 4px 8px);
}
</style>
