<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { type Card, DECK, RANKS, SUITS } from '#core/cards/card.ts'
import { useCamera } from './store.ts'
import PlayingCard from '../cards/PlayingCard.vue'
import { t } from '../words/words.ts'

const camera = useCamera()
/** They add up, so that a deck can be spread a suit at a time. */
const read = reactive(new Set<Card>())
watchEffect(() => camera.sightings?.forEach(({ card, sure, still }) => sure && still && read.add(card)))

const CARDS = SUITS.flatMap((suit) => RANKS.toReversed().map((rank): Card => `${rank}${suit}`))
const advice = computed(() => (read.size === DECK.length ? ['whole' as const] : camera.advice))
</script>

<template>
  <div class="check">
    <div class="deck">
      <PlayingCard v-for="card in CARDS" :key="card" :card :class="{ unread: !read.has(card) }" />
    </div>
    <div role="status" data-test="deck-check">
      <b>{{ t('camera.reads', { count: read.size }) }}</b>
      <p v-for="each in advice" :key="each">{{ t(`camera.advice.${each}`) }}</p>
      <p v-if="advice.length === 0" class="soft">{{ t('camera.spread') }}</p>
    </div>
  </div>
</template>

<style scoped>
.check {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 20px;
}

.deck {
  --card: 28px;

  display: grid;
  grid-template-columns: repeat(13, auto);
  gap: 3px;
}

.deck .unread {
  outline: 1px dashed var(--faint);
  outline-offset: -1px;
  background: none;
  color: var(--faint);
}

b {
  font-size: 20px;
}
</style>
