<script setup lang="ts">
import { computed } from 'vue'
import { known } from '#core/base/invariant.ts'
import { choicesOn } from '#core/games/holdem-bonus/play/bets.ts'
import { sizeOfBet } from '#core/games/holdem-bonus/play/felt.ts'
import { remainingSeatsDecide } from '#core/games/holdem-bonus/play/moves.ts'
import type { DecisionSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import BigChoices, { type Choice } from '#renderer/ui/console/BigChoices.vue'
import { t } from '#renderer/ui/words/words.ts'
import { allDecide, decide } from '../keying/moves/decisions.ts'
import type { Dealing } from './dealing.ts'

const { dealing, at } = defineProps<{ dealing: Dealing; at: DecisionSlot }>()

const choices = computed(() => {
  const seat = known(dealing.desk.felt.seats[at.seat])
  return choicesOn(at.street).map((decision): Choice => ({
    label:
      decision === 'bet'
        ? t('table.owes', { amount: showAmount(sizeOfBet(seat.ante, at.street)) })
        : t(`decision.${decision}`),
    key: decision.charAt(0).toUpperCase(),
    tone: decision === 'bet' ? 'go' : 'stop',
    chosen: seat.decisions[at.street] === decision,
    run: () => dealing.make(decide(decision, 'tap')),
  }))
})

const forAll = computed((): Choice[] => {
  const { street } = at
  const disabled = remainingSeatsDecide(dealing.desk.felt, street, 'bet').length === 0
  const bet = {
    label: t('table.allBet'),
    key: 'E',
    disabled,
    run: () => dealing.make(allDecide(street, 'bet')),
  }
  const check = {
    label: t('table.allCheck'),
    key: 'X',
    disabled,
    run: () => dealing.make(allDecide(street, 'check')),
  }
  return choicesOn(street).includes('check') ? [bet, check] : [bet]
})
</script>

<template>
  <BigChoices :choices :lesser="forAll" @choose="dealing.desk.queue.push" />
</template>
