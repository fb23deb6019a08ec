<script setup lang="ts">
import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import { CIRCLES, circlesOf, DECISIONS_SHOWN } from '#core/games/holdem-bonus/play/circles.ts'
import type { FeltSeat } from '#core/games/holdem-bonus/play/felt.ts'
import { t } from '#renderer/ui/words/words.ts'
import { CIRCLE_KEYS } from '../keying/key-card.ts'
import { setCircles } from '../keying/moves/decisions.ts'
import type { Dealing } from './dealing.ts'

/** Each button is a picture of the Flop, Turn and River circles. It is one `slim` row under a payout. */
defineProps<{ dealing: Dealing; facts: FeltSeat; slim?: boolean }>()
</script>

<template>
  <div class="circles" :class="{ slim }" role="group" :aria-label="t('prompt.circles', { seat: facts.seat })">
    <b v-if="slim" data-test="next">{{ t('table.nextSeat', { seat: facts.seat }) }}</b>
    <button
      v-for="circles in CIRCLES"
      :key="circles"
      :data-circles="circles"
      :aria-pressed="circlesOf(facts) === circles"
      @click="dealing.tap(setCircles(circles, 'tap'))"
    >
      <span class="picture">
        <i v-for="street in STREETS" :key="street" :class="DECISIONS_SHOWN[circles][street]" />
      </span>
      <span class="words">{{ t(`circles.${circles}`) }}</span>
      <kbd>{{ CIRCLE_KEYS[circles][0] }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.circles {
  --dot: 30px;

  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 4px;
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 14px;
  padding: 0 2px;
  font-size: 16px;
}

.picture {
  display: flex;
  gap: calc(var(--dot) * 0.14);
}

i {
  width: var(--dot);
  height: var(--dot);
  border: 1.5px solid var(--faint);
  border-radius: 50%;
}

i.bet {
  border-color: var(--gold);
  background: var(--gold);
}

.slim {
  --dot: 16px;

  grid-template-columns: 54px repeat(5, minmax(0, 1fr));
}

b {
  align-self: center;
  color: var(--gold);
  font-size: 14px;
  line-height: 1.15;
  white-space: pre-line;
}

.slim button {
  grid-template-columns: auto auto;
  align-items: center;
  gap: 2px 6px;
  font-size: 12px;
}

.slim .words {
  grid-area: 2 / 1 / auto / span 2;
  white-space: nowrap;
}
</style>
