<script setup lang="ts">
import { computed } from 'vue'
import { known } from '#core/base/invariant.ts'
import { reviewOf } from '#locales/records/review.ts'
import { nameMistake } from '#locales/records/training.ts'
import { sentences } from '#locales/wording/text.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import CallTable from '#renderer/ui/questions/CallTable.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Marked } from './pay-first.ts'

/** The seat's cards, what was said and what was right, side by side. */
const { marked } = defineProps<{ marked: Marked }>()

const review = computed(() => known(reviewOf(t, marked)[0]))
const isRight = computed(() => marked.mistakes.length === 0)
const named = computed(() =>
  sentences(
    t,
    marked.mistakes.map((mistake) => nameMistake(t, mistake)),
  ),
)
</script>

<template>
  <div class="verdict" :class="{ right: isRight }" role="status" data-test="verdict">
    <div class="held">
      <b>{{ isRight ? `✓ ${t('training.right')}` : `✕ ${t('training.wrong')}` }}</b>
      <CardRow :cards="review.hole" :size="46" />
      <span>{{ review.title }}</span>
    </div>
    <div class="said" :class="{ crowded: review.rows.length + marked.mistakes.length > 4 }">
      <CallTable :rows="review.rows" />
      <p v-if="named" class="loss">{{ named }}</p>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  display: grid;
  grid-template: minmax(0, 1fr) / 118px minmax(0, 1fr);
  border-radius: var(--radius);
  background: var(--surface);
}

.held {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  border-radius: var(--radius) 0 0 var(--radius);
  background: var(--take-fill);
  color: #fff;
  line-height: 1.2;
}

.right .held {
  background: #1b6e48;
}

b {
  font-size: 18px;
}

.said {
  display: grid;
  align-content: center;
  gap: 3px;
  padding: 0 6px;
  font-size: 17px;
}

p {
  padding-left: 6px;
  font-size: 0.85em;
  line-height: 1.15;
}

.crowded {
  font-size: 14px;
}
</style>
