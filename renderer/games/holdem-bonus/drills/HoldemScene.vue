<script setup lang="ts">
import { computed } from 'vue'
import { feltOf } from '#core/games/felt-of.ts'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import { type Felt, type FeltSeat, stakesOf } from '#core/games/holdem-bonus/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { seated } from '#core/round/seat.ts'
import { isOnPaper } from '#renderer/ui/felt/paper.ts'
import ChipLegend from '#renderer/ui/money/ChipLegend.vue'
import ChipPile from '#renderer/ui/money/ChipPile.vue'
import CardScene, { type Scene } from '#renderer/ui/questions/CardScene.vue'
import { t } from '#renderer/ui/words/words.ts'
import DealtScene from './DealtScene.vue'
import RulingScene from './RulingScene.vue'
import RulingTable from './RulingTable.vue'
import { outOfPlay, sharedCardsIn, showsAllBets } from './shown.ts'

const { question } = defineProps<{ question: Question; size: number }>()

const felt = computed(() => feltOf(question))

function linesOf(seat: FeltSeat): string[] {
  const out = outOfPlay(seat)
  return [
    ...stakesOf(seat).map(({ bet, stake }) => `${t(`bet.${bet}`)} ${showAmount(stake)}`),
    ...(out ? [t(`outcome.${out}`)] : []),
  ]
}

function sceneOf(felt: Felt, { drill }: Question): Scene {
  const seats = seated(felt.seats)
  const players = seats.map((seat) =>
    drill === 'table'
      ? { label: t('common.seat', { seat: seat.seat }), cards: seat.cards, lines: linesOf(seat) }
      : { label: t('training.player'), cards: seat.cards },
  )
  const shared = sharedCardsIn(felt, drill)
  return {
    spots: [...players, ...shared.map((holder) => ({ label: t(`common.${holder}`), cards: felt[holder] }))],
    stakes: seats
      .flatMap((seat) => stakesOf(seat))
      .filter(({ bet }) => drill === 'settle' || (drill === 'bonus' && bet === 'bonus'))
      .map(({ bet, stake }) => ({ label: t(`bet.${bet}`), amount: showAmount(stake) })),
    note: showsAllBets(drill)
      ? t('table.antePaysOn', { qualifier: t(`qualifier.${felt.rules.anteQualifier}`) })
      : '',
  }
}
</script>

<template>
  <div v-if="question.pile" class="heap">
    <ChipPile :pile="question.pile" :chips="question.chips" :tall="20" />
    <p v-if="question.amount">{{ t('training.wantsToBet', { amount: showAmount(question.amount) }) }}</p>
    <ChipLegend :chips="question.chips" />
  </div>
  <p v-else-if="question.amount" class="payout">
    {{ t('motion.pay', { amount: showAmount(question.amount) }) }}
  </p>
  <template v-else-if="isOnPaper(size)">
    <RulingTable v-if="question.report" :felt :report="question.report" />
    <CardScene v-else :scene="sceneOf(felt, question)" :size />
  </template>
  <RulingScene v-else-if="question.report" :felt :report="question.report" :chips="question.chips" />
  <DealtScene v-else :felt :drill="question.drill" :chips="question.chips" />
</template>

<style scoped>
.heap {
  --pile: calc(var(--unit) * 1.25);

  display: grid;
  justify-items: center;
  gap: 14px;
}

.payout {
  font-size: var(--unit);
  font-weight: 800;
  text-transform: uppercase;
}
</style>
