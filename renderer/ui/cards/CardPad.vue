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

const columns = computed(() =>
  RANKS.toReversed().map((rank) => ({
    rank,
    keys: SUITS.map((suit) => {
      const card: Card = `${rank}${suit}`
      return { card, suit, label: wordCard(t, card) }
    }),
  })),
)
</script>

<template>
  <div class="pad" role="group" :aria-label="t('table.cardPad')">
    <div
      v-for="column in columns"
      :key="column.rank"
      v-memo="[column, column.rank === rank, chosen, ...column.keys.map(({ card }) => used.has(card))]"
      class="rank"
    >
      <button
        v-for="{ card, suit, label } in column.keys"
        :key="card"
        type="button"
        :class="{ waiting: column.rank === rank || card === chosen, used: used.has(card) }"
        :data-suit="suit"
        :disabled="used.has(card) && !movable"
        :aria-label="label"
        :data-pad="card"
        @click="$emit('pick', card)"
      >
        {{ showRank(column.rank) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(13, minmax(var(--target), 1fr));
  gap: 2px;
}

/* A key changes one rank, and the other twelve need not be laid out or painted again. */
.rank {
  contain: inline-size layout;
  display: flex;
  flex-direction: column;
  gap: 3px;
}

button {
  flex: 1;
  gap: 1px;
  padding: 0;
  border-radius: 6px;
  background-color: var(--paper);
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
  background-color: var(--surface);
  color: var(--faint);
  font-weight: 400;
}

.waiting {
  background-color: var(--gold);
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
