<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import { isSameBet } from '#core/books/mispays.ts'
import { minus, type Money } from '#core/money/money.ts'
import { wordNet, wordOwed } from '#locales/wording/money.ts'
import { wordCode } from '#locales/wording/text.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import type { Payout } from '#renderer/ui/desk/desk.ts'
import PaidFields from '#renderer/ui/ledger/PaidFields.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

/** The dealer's own word that the wrong chips were cut. A supervisor signs for it with the round. */
const { payout } = defineProps<{ payout: Payout }>()

const service = useService()
const { seat, bets } = payout
const { startedMispays, settings } = service.table
const startedOn = (name: string): (typeof startedMispays)[number] | undefined =>
  startedMispays.find((each) => isSameBet(each, { seat, bet: name }))

const usual = bets.find((each) => startedOn(each.bet)) ?? bets.find(({ net }) => net > 0) ?? bets[0]
const bet = ref(known(usual).bet)
const due = computed(() => known(bets.find((each) => each.bet === bet.value)).net)
const paid = ref<Money | null>(null)
const madeGood = ref(true)
watch(
  bet,
  (name) => {
    paid.value = startedOn(name)?.paid ?? due.value
    madeGood.value = startedOn(name)?.madeGood ?? true
  },
  { immediate: true },
)

const isWrong = computed(() => paid.value !== null && paid.value !== due.value)
const verdict = computed(() => {
  if (paid.value === null) return t('mispay.needsAmount')
  if (isWrong.value) return wordOwed(t, seat, minus(due.value, paid.value), settings.currency)
  return t(startedOn(bet.value) ? 'mispay.withdraws' : 'seat.sayWhatWasPaid')
})

function start(): Promise<void> {
  const mispay = { seat, bet: bet.value, paid: isWrong.value ? paid.value : null, madeGood: madeGood.value }
  return service.command('table.start-mispay', mispay)
}
</script>

<template>
  <FormDialog
    :title="t('seat.whatWasPaid', { seat })"
    :action="t('common.record')"
    :submit="start"
    :disabled="paid === null || (!isWrong && !startedOn(bet))"
    :width="620"
  >
    <div class="bets" role="group" :aria-label="t('mispay.bet')">
      <button
        v-for="each in bets"
        :key="each.bet"
        type="button"
        :aria-pressed="each.bet === bet"
        @click="bet = each.bet"
      >
        <b>{{ wordCode(t, 'bet', each.bet) }}</b>
        <small>{{ wordNet(t, each.net) }}</small>
      </button>
    </div>
    <PaidFields :key="bet" v-model="paid" :currency="settings.currency" />
    <p :class="isWrong ? 'caution' : 'soft'" role="status" data-test="owed">{{ verdict }}</p>
    <template v-if="isWrong">
      <label class="choice"><input v-model="madeGood" type="checkbox" />{{ t('mispay.madeGood') }}</label>
      <p class="soft">{{ t('seat.signedWithRound') }}</p>
    </template>
  </FormDialog>
</template>

<style scoped>
.bets {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 6px;
}

.bets button {
  flex-direction: column;
  gap: 0;
  padding: 6px 2px;
}
</style>
