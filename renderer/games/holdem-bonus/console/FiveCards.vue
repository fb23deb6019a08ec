<script setup lang="ts">
import { fiveCards } from '#core/cards/hand.ts'
import { outcomeOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'

/** The player's five against the dealer's. */
defineProps<{ showdown: NonNullable<SettledSeat['showdown']> }>()

const SIGNS = { win: '>', lose: '<', tie: '=' }
</script>

<template>
  <div class="fives" data-test="five-cards">
    <CardRow :cards="fiveCards(showdown.player)" />
    <b role="img" :aria-label="t(`outcome.${outcomeOf(showdown)}`)">{{ SIGNS[outcomeOf(showdown)] }}</b>
    <CardRow :cards="fiveCards(showdown.dealer)" />
  </div>
</template>

<style scoped>
.fives {
  display: flex;
  align-items: center;
  gap: 2cqw;
  font-size: 20px;
}

.fives > :not(b) {
  --card: min(34px, 8.2cqw) !important;
}
</style>
