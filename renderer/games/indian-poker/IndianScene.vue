<script setup lang="ts">
import { computed } from 'vue'
import { feltOf } from '#core/games/felt-of.ts'
import { bettingOf, lastActionOf } from '#core/games/indian-poker/play/betting.ts'
import type { Question } from '#core/games/indian-poker/drills.ts'
import { buttonOf, type Felt } from '#core/games/indian-poker/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { units } from '#core/money/money.ts'
import { seated } from '#core/round/seat.ts'
import FeltScene from '#renderer/ui/felt/FeltScene.vue'
import { isOnPaper } from '#renderer/ui/felt/paper.ts'
import CardScene, { type Scene } from '#renderer/ui/questions/CardScene.vue'
import { t } from '#renderer/ui/words/words.ts'
import IndianSeat from './IndianSeat.vue'
import { viewOfSeat } from './seat-view.ts'

const { question } = defineProps<{ question: Question; size: number }>()

const felt = computed(() => feltOf(question))
const seats = computed(() => seated(felt.value.seats))

function sceneOf(felt: Felt): Scene {
  const spots = seated(felt.seats).map(({ seat, card }) => ({
    label: t('common.seat', { seat }),
    cards: [card],
    lines: [
      t(`decision.${lastActionOf(bettingOf(felt), seat) ?? 'check'}`),
      ...(seat === buttonOf(felt) ? [`● ${t('indian.button')}`] : []),
    ],
  }))
  const { ante, bet, suitsBreakTies } = felt.rules
  return {
    spots,
    stakes: [
      { label: t('bet.ante'), amount: showAmount(units(ante)) },
      { label: t('decision.bet'), amount: showAmount(units(bet)) },
    ],
    note: suitsBreakTies ? t('setting.suitsBreakTies') : '',
  }
}
</script>

<template>
  <CardScene v-if="isOnPaper(size)" :scene="sceneOf(felt)" :size />
  <FeltScene v-else :seats="seats.length">
    <template #seats>
      <IndianSeat
        v-for="{ seat, card } in seats"
        :key="seat"
        :seat
        :has-button="seat === buttonOf(felt)"
        :spot="{ card }"
        :view="{ ...viewOfSeat(felt, bettingOf(felt), seat), figures: [] }"
      />
    </template>
    <p v-if="felt.rules.suitsBreakTies">{{ t('setting.suitsBreakTies') }}</p>
  </FeltScene>
</template>
