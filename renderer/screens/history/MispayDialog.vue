<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import { dueForMispay, trayEffect } from '#core/books/tray.ts'
import { showAmount } from '#core/money/format.ts'
import { magnitude, minus, type Money, negate, ZERO } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { actionOf, wordNet } from '#locales/wording/money.ts'
import { wordCode } from '#locales/wording/text.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { RoundDetail } from './timeline.ts'

const { round, picked } = defineProps<{ round: RoundDetail; picked: Seat | null }>()

const service = useService()
// A correction may have taken away a bet whose mispay is still to be put right.
const recorded = [...round.bets, ...round.mispays]
const seats = [...new Set(recorded.map((each) => each.seat))].sort()
const seat = ref(known(seats.find((each) => each === picked) ?? seats[0]))
const bets = computed(() => round.bets.filter((each) => each.seat === seat.value))
const names = computed(() => [
  ...new Set(recorded.filter((each) => each.seat === seat.value).map((each) => each.bet)),
])
const bet = ref('ante')
const action = ref<'pay' | 'push' | 'take'>('pay')
const amount = ref<Money | null>(null)
const madeGood = ref(true)

const earlier = computed(() =>
  round.mispays.findLast((each) => each.seat === seat.value && each.bet === bet.value),
)
const due = computed(
  () => dueForMispay(earlier.value, bets.value.find((each) => each.bet === bet.value)?.net) ?? ZERO,
)
const paid = computed(() =>
  action.value === 'push'
    ? ZERO
    : amount.value && (action.value === 'pay' ? amount.value : negate(amount.value)),
)
const over = computed(() => (paid.value === null ? ZERO : minus(paid.value, due.value)))

watch(seat, () => (bet.value = 'ante'))
watch(
  [seat, bet],
  () => {
    const start = earlier.value?.paid ?? due.value
    madeGood.value = !earlier.value || trayEffect(earlier.value) === 0
    action.value = actionOf(start)
    amount.value = start === 0 ? null : magnitude(start)
  },
  { immediate: true },
)

async function record(): Promise<void> {
  await service.command('round.mispay', {
    round: round.number,
    seat: seat.value,
    bet: bet.value,
    paid: known(paid.value),
    madeGood: madeGood.value,
  })
}
</script>

<template>
  <FormDialog
    :title="t('mispay.title')"
    :action="t('common.record')"
    :submit="record"
    :disabled="paid === null || (over === 0 && !earlier)"
    :width="560"
  >
    <p class="soft">{{ t('mispay.explained') }}</p>
    <div class="fields">
      <ChoiceField
        v-model="seat"
        :label="t('filter.seat')"
        :options="seats"
        :word="(each) => `${each} ${round.players[each] ?? ''}`"
      />
      <ChoiceField
        v-model="bet"
        :label="t('mispay.bet')"
        :options="names"
        :word="(each) => wordCode(t, 'bet', each)"
      />
    </div>
    <p>{{ t('mispay.due', { due: wordNet(t, due) }) }}</p>
    <div class="fields">
      <ChoiceField
        v-model="action"
        :label="t('mispay.really')"
        :options="['pay', 'push', 'take'] as const"
        :word="(each) => t(`mispay.${each}`)"
      />
      <AmountField v-if="action !== 'push'" v-model="amount" :label="t('common.amount')" required />
    </div>
    <p v-if="over !== 0" class="caution" role="status">
      {{
        t(over > 0 ? 'mispay.over' : 'mispay.under', {
          seat,
          amount: showAmount(magnitude(over), round.settings.currency),
        })
      }}
    </p>
    <p v-if="round.versions[0]?.shiftId !== service.table.shift?.id" class="soft">
      {{ t('mispay.earlierShift') }}
    </p>
    <p v-if="earlier" class="soft">{{ t('mispay.replaces') }}</p>
    <label class="choice"><input v-model="madeGood" type="checkbox" />{{ t('mispay.madeGood') }}</label>
  </FormDialog>
</template>
