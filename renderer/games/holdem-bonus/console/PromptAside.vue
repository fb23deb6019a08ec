<script setup lang="ts">
import { computed } from 'vue'
import { canMuck } from '#core/games/holdem-bonus/play/legal.ts'
import { t } from '#renderer/ui/words/words.ts'
import { toggleMuck } from '../keying/moves/cards.ts'
import { allDecide, mayAllHaveFolded } from '../keying/moves/decisions.ts'
import { nameSeat } from '../keying/moves/picks.ts'
import type { Dealing } from './dealing.ts'
import FiveCards from './FiveCards.vue'

/** Under the prompt: the five cards of the payout in hand, or the one other answer that the prompt takes. */
const { dealing } = defineProps<{ dealing: Dealing }>()

const { desk, at, seat, stop, round, tap } = dealing
const showdown = computed(() =>
  stop.value?.part === 'bonus'
    ? null
    : round.value.results.find((each) => each.seat === stop.value?.seat)?.showdown,
)
const facts = computed(() => (seat.value ? desk.felt.seats[seat.value] : undefined))
</script>

<template>
  <template v-if="stop"><FiveCards v-if="showdown" :showdown /></template>
  <button
    v-else-if="at.kind === 'card' && facts && canMuck(facts)"
    data-does="muck"
    :aria-pressed="facts.mucked"
    @click="tap(toggleMuck(facts.seat))"
  >
    {{ t('table.muck') }} <kbd>M</kbd>
  </button>
  <button
    v-else-if="at.kind === 'card' && !seat && mayAllHaveFolded(desk.felt)"
    @click="tap(allDecide('flop', 'fold'))"
  >
    {{ t('table.allFolded') }} <kbd>F</kbd>
  </button>
  <button
    v-else-if="(at.kind === 'amount' || at.kind === 'seat') && desk.nameSeat"
    @click="tap(nameSeat(at.seat))"
  >
    {{ t('seat.menu') }} <kbd>N</kbd>
  </button>
</template>
