<script setup lang="ts">
import { computed } from 'vue'
import { streetOfCard } from '#core/games/holdem-bonus/play/bets.ts'
import type { Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { decisionOf, type Felt, type FeltSeat, hasFolded } from '#core/games/holdem-bonus/play/felt.ts'
import type { Chip } from '#core/money/chips.ts'
import { seated } from '#core/round/seat.ts'
import { wordIrregularity } from '#locales/games/holdem-bonus/facts.ts'
import FeltScene from '#renderer/ui/felt/FeltScene.vue'
import SeatBanner from '#renderer/ui/felt/SeatBanner.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import { t } from '#renderer/ui/words/words.ts'
import { type Circle, circlesAt } from '../felt/circles.ts'
import HoldemCircles from '../felt/HoldemCircles.vue'

/** What happened, under the decisions made so far. The ruling turns on those, and never on the cards. */
const { felt, report } = defineProps<{ felt: Felt; report: Irregularity; chips: readonly Chip[] }>()

const seats = computed(() => seated(felt.seats))
const street = computed(() => streetOfCard(felt.board.indexOf(null)))

/** A bet of the wrong size lies there as it was made. */
function circlesOf({ seat }: FeltSeat): Circle[] {
  const misbet = report.seats.includes(seat) ? report.amount : null
  return circlesAt({ felt }, seat).map((circle) =>
    misbet && circle.bet === report.street ? { ...circle, stake: misbet } : circle,
  )
}

function bannerOf(seat: FeltSeat): { tone: Tone; text: string; label?: string } {
  if (hasFolded(seat)) return { tone: 'plain', text: t('outcome.fold') }
  const decision = decisionOf(seat, street.value)
  const label = t(`bet.${street.value}`)
  return decision
    ? { label, tone: 'plain', text: t(`decision.${decision}`) }
    : { label, tone: 'owes', text: t('training.undecided') }
}
</script>

<template>
  <FeltScene :seats="seats.length">
    <template #seats>
      <SeatFrame v-for="facts in seats" :key="facts.seat" :seat="facts.seat">
        <HoldemCircles :circles="circlesOf(facts)" :chips />
        <SeatBanner v-bind="bannerOf(facts)" />
      </SeatFrame>
    </template>
    <p class="event">{{ wordIrregularity(t, report) }}</p>
  </FeltScene>
</template>

<style scoped>
.event {
  font-size: 24px;
  font-weight: 700;
}
</style>
