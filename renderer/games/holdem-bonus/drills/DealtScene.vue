<script setup lang="ts">
import { computed } from 'vue'
import type { Chip } from '#core/money/chips.ts'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { seated } from '#core/round/seat.ts'
import BetCircle from '#renderer/ui/felt/BetCircle.vue'
import FeltScene from '#renderer/ui/felt/FeltScene.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import SeatStatus from '#renderer/ui/felt/SeatStatus.vue'
import { t } from '#renderer/ui/words/words.ts'
import { circlesAt } from '../felt/circles.ts'
import DealerHand from '../felt/DealerHand.vue'
import HoldemCircles from '../felt/HoldemCircles.vue'
import SpotRow from '../felt/SpotRow.vue'
import { spotsOf } from '../felt/spots.ts'
import { outOfPlay, sharedCardsIn, showsAllBets } from './shown.ts'

/** A question's cards and chips on the felt. Nothing here is settled, so it has no answer to give away. */
const { felt, drill } = defineProps<{ felt: Felt; drill: Question['drill']; chips: readonly Chip[] }>()

const seats = computed(() => seated(felt.seats).map((facts) => ({ ...facts, out: outOfPlay(facts) })))
const shared = computed(() => sharedCardsIn(felt, drill))
</script>

<template>
  <FeltScene :seats="seats.length" :beside="drill === 'settle' || drill === 'bonus'">
    <template #seats>
      <SeatFrame
        v-for="{ seat, bonus, out } in seats"
        :key="seat"
        :seat
        :name="drill === 'table' ? undefined : t('training.player')"
      >
        <SpotRow :class="{ large: seats.length === 1 }" :spots="spotsOf({ felt }, seat)" />
        <SeatStatus v-if="drill === 'table'" :text="out ? t(`outcome.${out}`) : ''" :kind="out && 'stamp'" />
        <HoldemCircles v-if="showsAllBets(drill)" :circles="circlesAt({ felt }, seat)" :chips />
        <BetCircle
          v-else-if="drill === 'bonus'"
          class="bonus"
          :circle="{ name: t('bet.bonus'), stake: bonus }"
          :chips
        />
      </SeatFrame>
    </template>
    <SpotRow
      v-if="shared.includes('board')"
      role="group"
      :aria-label="t('common.board')"
      :spots="spotsOf({ felt }, 'board')"
    />
    <DealerHand v-if="shared.includes('dealer')" class="dealer" :spots="spotsOf({ felt }, 'dealer')" />
    <p v-if="showsAllBets(drill)">
      {{ t('table.antePaysOn', { qualifier: t(`qualifier.${felt.rules.anteQualifier}`) }) }}
    </p>
  </FeltScene>
</template>

<style scoped>
.large {
  --card: 68px;

  margin: 2px 0 8px;
}

.large ~ .bonus {
  --circle: 72px;
}

.dealer {
  flex: none;
  width: 270px;
}

p {
  width: 100%;
}
</style>
