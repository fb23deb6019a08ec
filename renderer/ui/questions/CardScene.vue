<script setup lang="ts">
import type { Card } from '#core/cards/card.ts'
import CardRow from '../cards/CardRow.vue'

export interface Scene {
  readonly spots: readonly { label: string; cards: readonly (Card | null)[]; lines?: readonly string[] }[]
  /** The bets of a drill's one player, which have a row to themselves. */
  readonly stakes: readonly { label: string; amount: string }[]
  readonly note: string
}

defineProps<{ scene: Scene; size: number }>()
</script>

<template>
  <div class="spots">
    <figure v-for="{ label, cards, lines } in scene.spots" :key="label">
      <figcaption>{{ label }}</figcaption>
      <CardRow class="held" :cards="cards.filter((card) => card !== null)" :size />
      <p v-for="line in lines" :key="line">{{ line }}</p>
    </figure>
  </div>
  <dl v-if="scene.stakes.length" class="stakes">
    <div v-for="{ label, amount } in scene.stakes" :key="label">
      <dt>{{ label }}</dt>
      <dd>{{ amount }}</dd>
    </div>
  </dl>
  <p v-if="scene.note">{{ scene.note }}</p>
</template>

<style scoped>
.spots {
  display: flex;
  flex-wrap: wrap;
  gap: 8px calc(var(--unit) * 0.6);
}

figcaption {
  margin-bottom: 2px;
  font-weight: 700;
}

.held:not(:last-child) {
  margin-bottom: calc(var(--unit) * 0.12);
}

.stakes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
}

.stakes div {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  padding: 0.1em 0.6em;
  border: 1px solid color-mix(in srgb, currentcolor 40%, transparent);
  border-radius: 0.5em;
}

dd {
  font-size: 1.35em;
  font-weight: 700;
}
</style>
