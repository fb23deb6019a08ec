<script setup lang="ts">
import { computed } from 'vue'
import type { AmountSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import { ZERO } from '#core/money/money.ts'
import AmountPad from '#renderer/ui/console/AmountPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Dealing } from './dealing.ts'

const { dealing, at } = defineProps<{ dealing: Dealing; at: AmountSlot }>()

const { push } = dealing.desk.queue
const { typed, add } = dealing.amount
const seat = computed(() => dealing.desk.felt.seats[at.seat])

async function dropBonus(): Promise<void> {
  typed.value = '0'
  await dealing.pick(null)
}
</script>

<template>
  <AmountPad
    :label="t(`bet.${at.bet}`)"
    :typed
    :standing="showAmount(seat?.[at.bet] ?? ZERO)"
    :chips="dealing.desk.settings.chips"
    @add="(chip) => push(() => add(chip))"
    @clear="push(() => (typed = ''))"
  >
    <button
      v-if="at.bet === 'ante'"
      :disabled="!seat && !typed"
      @click="push(() => dealing.pick({ ...at, bet: 'bonus' }))"
    >
      {{ t('table.thenBonus') }} <kbd>Space</kbd>
    </button>
    <button v-else :disabled="!seat?.bonus" @click="push(dropBonus)">{{ t('table.noBonus') }}</button>
    <button :disabled="!seat" @click="push(() => dealing.sitOut(at.seat))">
      {{ t('table.sitOut') }} <kbd>{{ dealing.desk.felt.dealt ? 'Delete' : 'X' }}</kbd>
    </button>
  </AmountPad>
</template>
