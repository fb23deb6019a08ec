<script setup lang="ts">
import { computed } from 'vue'
import { choicesOn, type Decision } from '#core/holdem-bonus/bets.ts'
import { remainingSeatsDecide } from '#core/holdem-bonus/moves.ts'
import type { DecisionSlot } from '#core/holdem-bonus/prompt.ts'
import { sizeOfBet } from '#core/holdem-bonus/sheet.ts'
import { known } from '#core/invariant.ts'
import { showAmount } from '#core/money/format.ts'
import { t } from '../shared/words.ts'
import BigChoices, { type Choice } from '../table/BigChoices.vue'
import type { Dealing } from './dealing.ts'

const { dealing, at } = defineProps<{ dealing: Dealing; at: DecisionSlot }>()

/** Quick taps answer one seat after another, so each looks at the prompt only when its turn comes. */
async function decide(decision: Decision): Promise<void> {
  const now = dealing.cursor.at.value
  if (now.kind === 'decision') await dealing.decide(now, decision)
}

const choices = computed(() => {
  const seat = known(dealing.desk.sheet.seats[at.seat])
  return choicesOn(at.street).map((decision): Choice => ({
    label:
      decision === 'bet'
        ? t('table.owes', { amount: showAmount(sizeOfBet(seat.ante, at.street)) })
        : t(`decision.${decision}`),
    key: decision.charAt(0).toUpperCase(),
    tone: decision === 'bet' ? 'go' : 'stop',
    chosen: seat.decisions[at.street] === decision,
    run: () => decide(decision),
  }))
})

const forAll = computed((): Choice[] => {
  const { street } = at
  const disabled = remainingSeatsDecide(dealing.desk.sheet, street, 'bet').length === 0
  const bet = { label: t('table.allBet'), key: 'E', disabled, run: () => dealing.allDecide(street, 'bet') }
  const check = {
    label: t('table.allCheck'),
    key: 'X',
    disabled,
    run: () => dealing.allDecide(street, 'check'),
  }
  return choicesOn(street).includes('check') ? [bet, check] : [bet]
})
</script>

<template>
  <BigChoices :choices :lesser="forAll" @choose="dealing.desk.queue.push" />
</template>
