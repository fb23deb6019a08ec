<script setup lang="ts">
import { computed } from 'vue'
import { seatBefore } from '#core/games/holdem-bonus/play/moves.ts'
import type { AmountSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import { ZERO } from '#core/money/money.ts'
import AmountPad from '#renderer/ui/console/AmountPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import { inTurn, set } from '../keying/moves/basic.ts'
import { addChip, sameAsSeatBefore, sitOut } from '../keying/moves/bets.ts'
import { pick } from '../keying/moves/picks.ts'
import type { Dealing } from './dealing.ts'

const { dealing, at } = defineProps<{ dealing: Dealing; at: AmountSlot }>()

const { state, tap } = dealing
const seat = computed(() => dealing.desk.felt.seats[at.seat])
const model = computed(() => (dealing.desk.felt.dealt ? undefined : seatBefore(dealing.desk.felt, at.seat)))
const dropBonus = inTurn(set({ typed: '0' }), pick(null))
</script>

<template>
  <AmountPad
    :label="t(`bet.${at.bet}`)"
    :typed="state.typed"
    :standing="showAmount(seat?.[at.bet] ?? ZERO)"
    :chips="dealing.desk.settings.chips"
    @add="(chip) => tap(addChip(chip))"
    @clear="tap(set({ typed: '' }))"
  >
    <button
      v-if="at.bet === 'ante'"
      :disabled="!seat && !state.typed"
      @click="tap(pick({ ...at, bet: 'bonus' }))"
    >
      {{ t('table.thenBonus') }} <kbd>Space</kbd>
    </button>
    <button v-else :disabled="!seat?.bonus" @click="tap(dropBonus)">{{ t('table.noBonus') }}</button>
    <button v-if="model" @click="tap(sameAsSeatBefore(at.seat))">
      {{ t('table.sameAs', { seat: model.seat }) }} <kbd>S</kbd>
    </button>
    <button v-if="seat" @click="tap(sitOut(at.seat))">
      {{ t('table.sitOut') }} <kbd>{{ dealing.desk.felt.dealt ? 'Delete' : 'X' }}</kbd>
    </button>
  </AmountPad>
</template>
