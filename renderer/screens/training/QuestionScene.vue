<script setup lang="ts">
import { computed } from 'vue'
import type { Question } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'
import RulingScene from './RulingScene.vue'
import { sceneOf } from './scene.ts'

const { question, size = 60 } = defineProps<{ question: Question; size?: number }>()

const scene = computed(() => sceneOf(question))
</script>

<template>
  <div class="scene" :style="{ '--unit': `${size}px` }">
    <p v-if="'amount' in question && question.amount" class="payout">
      {{ t('motion.pay', { amount: showAmount(question.amount) }) }}
    </p>
    <RulingScene
      v-else-if="'report' in question && question.report"
      :felt="feltOf(question) as Felt"
      :report="question.report"
    />
    <template v-else>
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
    <slot />
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  justify-items: start;
  gap: calc(var(--unit) * 0.16);
}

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

.payout {
  font-size: var(--unit);
  font-weight: 800;
  text-transform: uppercase;
}
</style>
