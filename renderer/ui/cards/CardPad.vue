<script setup lang="ts">
import { computed } from 'vue'
import { type Card, type Rank, RANKS, showRank, SUITS } from '#core/cards/card.ts'
import { wordCard } from '#locales/wording/cards.ts'
import { t } from '../words/words.ts'

defineProps<{
  used: { has(card: Card): boolean }
  rank?: Rank | null
  chosen?: Card | null
  /** A card that is in use can be tapped, to be offered a move. */
  movable?: boolean
}>()
defineEmits<{ pick: [card: Card] }>()

const keys = computed(() =>
  SUITS.flatMap((suit) =>
    RANKS.toReversed().map((rank) => {
      const card: Card = `${rank}${suit}`
      return { card, rank, suit, label: wordCard(t, card) }
    }),
  ),
)
</script>

<template>
  <div class="pad" role="group" :aria-label="t('table.cardPad')">
    <button
      v-for="key in keys"
      :key="key.card"
      v-memo="[key, used.has(key.card), key.rank === rank, key.card === chosen]"
      type="button"
      :class="{ waiting: key.rank === rank || key.card === chosen, used: used.has(key.card) }"
      :data-suit="key.suit"
      :disabled="used.has(key.card) && !movable"
      :aria-label="key.label"
      :data-pad="key.card"
      @click="$emit('pick', key.card)"
    >
      {{ showRank(key.rank) }}
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(13, minmax(var(--target), 1fr));
  gap: 3px 2px;
}

button {
  gap: 1px;
  padding: 0;
  border-radius: 6px;
  background: var(--paper);
  font-size: 19px;
  font-variant-numeric: normal;
  font-weight: 700;
  letter-spacing: -0.05em;
}

button::after {
  font-size: 17px;
}

button.used[data-suit] {
  opacity: 1;
  background: var(--surface);
  color: var(--faint);
  font-weight: 400;
}

.waiting {
  background: var(--gold);
}

@media (width < 700px) {
  .pad {
    grid-template-columns: repeat(13, minmax(0, 1fr));
  }

  button {
    flex-direction: column;
    min-width: 0;
    font-size: 15px;
  }
}
</style>
