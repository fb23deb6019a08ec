<script setup lang="ts">
import { computed } from 'vue'
import { type Card, type Rank, rankOf, showRank, suitOf } from '#core/cards/card.ts'
import { wordCard } from '#locales/wording/cards.ts'
import { t } from '../words/words.ts'

const { card, faceDown } = defineProps<{
  card: Card | null
  /** A rank that is keyed and waits for its suit. */
  rank?: Rank | null
  faceDown?: boolean
}>()

const face = computed(() => (card && !faceDown ? card : undefined))
</script>

<template>
  <span
    class="card"
    :class="{ blank: !face, down: faceDown }"
    role="img"
    :aria-label="face ? wordCard(t, face) : t('card.unknown')"
    :data-card="face"
    :data-suit="face && suitOf(face)"
  >
    {{ face ? showRank(rankOf(face)) : rank ? showRank(rank) : '' }}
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
  background-color: var(--paper);
  font-size: calc(var(--card, 52px) * 0.58);
  font-variant-numeric: normal;
  font-weight: 700;
  letter-spacing: -0.04em;
  line-height: 1.05;
  vertical-align: middle;
}

.card::after {
  font-size: 0.95em;
  line-height: 0.9;
}

.blank {
  border: 1px solid rgb(255 255 255 / 22%);
  background: none;
  color: var(--gold);
}

.down {
  border: 3px solid var(--paper);
  outline: 1px solid #7f9bd0;
  outline-offset: -8px;
  background: #23447e;
}
</style>
