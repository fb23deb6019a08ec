<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import { isSameBet, owedOn } from '#core/books/mispays.ts'
import { gameOf } from '#core/games/games.ts'
import { coinOf } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordNet, wordOwed } from '#locales/wording/money.ts'
import { wordCode } from '#locales/wording/text.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import PaidFields from '#renderer/ui/ledger/PaidFields.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { RoundDetail } from './timeline.ts'

const { round, picked } = defineProps<{ round: RoundDetail; picked: Seat | null }>()

const service = useService()
const { accounts, openMispays } = round
const seats = [...new Set(accounts.map((each) => each.seat))].sort()
const seat = ref(known(seats.find((each) => each === picked) ?? openMispays[0]?.seat ?? seats[0]))
const bets = computed(() =>
  gameOf(round.game).bets.filter((name) =>
    accounts.some((each) => isSameBet(each, { seat: seat.value, bet: name })),
  ),
)
const bet = ref('')
const account = computed(() =>
  known(round.accounts.find((each) => isSameBet(each, { seat: seat.value, bet: bet.value }))),
)
const version = ref(1)
const cut = computed(
  () => account.value.cuts.find((each) => each.version === version.value) ?? account.value.current,
)
const earlier = computed(() => cut.value.records.at(-1))
const standing = computed(() => (earlier.value?.paid === cut.value.due ? undefined : earlier.value))

/** A fraction of a yen that is already in the books must still be put right. */
const currency = computed(() =>
  [cut.value.due, earlier.value?.paid ?? 0].some((each) => each % coinOf(round.currency) !== 0)
    ? 'chips'
    : round.currency,
)
const paid = ref<Money | null>(null)
const madeGood = ref(true)
const unchanged = computed(() =>
  standing.value
    ? standing.value.paid === paid.value && standing.value.madeGood === madeGood.value
    : paid.value === cut.value.due,
)

/** The chips that are still to move, before this record says that they have. */
const owed = computed(() =>
  owedOn({
    due: cut.value.due,
    paid: paid.value ?? cut.value.due,
    madeGood: madeGood.value && !!standing.value?.madeGood,
  }),
)
const verdict = computed(() => {
  if (paid.value === null) return t('mispay.needsAmount')
  if (owed.value !== 0) return wordOwed(t, seat.value, owed.value, round.settings.currency)
  if (!standing.value) return t('mispay.square')
  return t(paid.value === cut.value.due ? 'mispay.withdraws' : 'mispay.alreadyMadeGood')
})

function wordCut(each: number): string {
  const { at } = known(round.versions[each - 1])
  return each === 1 ? t('mispay.atPayout') : t('mispay.atCorrection', { time: showTime(at, 'short') })
}

watch(
  seat,
  () => (bet.value = known(openMispays.find((each) => each.seat === seat.value)?.bet ?? bets.value[0])),
  {
    immediate: true,
    flush: 'sync',
  },
)
watch([seat, bet], () => (version.value = account.value.current.version), { immediate: true })
watch(
  [seat, bet, version],
  () => {
    paid.value = standing.value?.paid ?? cut.value.due
    madeGood.value = standing.value?.madeGood ?? true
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
    cut: cut.value.version,
  })
}
</script>

<template>
  <FormDialog
    :title="t('mispay.title')"
    :action="t('common.record')"
    :submit="record"
    :disabled="paid === null || unchanged"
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
        :options="bets"
        :word="(each) => wordCode(t, 'bet', each)"
      />
    </div>
    <ChoiceField
      v-if="account.cuts.length > 1 && account.owed === 0"
      v-model="version"
      :label="t('mispay.when')"
      :options="account.cuts.map((each) => each.version)"
      :word="wordCut"
    />
    <p>{{ t(cut.version > 1 ? 'mispay.dueInAll' : 'mispay.due', { due: wordNet(t, cut.due) }) }}</p>
    <PaidFields :key="`${seat} ${bet} ${version}`" v-model="paid" :currency />
    <p :class="owed === 0 ? 'soft' : 'caution'" role="status" data-test="owed">{{ verdict }}</p>
    <label v-if="paid !== cut.due" class="choice"
      ><input v-model="madeGood" type="checkbox" />{{ t('mispay.madeGood') }}</label
    >
    <p v-if="cut.shiftId !== service.table.shift?.id" class="soft">{{ t('mispay.earlierShift') }}</p>
    <p v-if="standing" class="soft">{{ t('mispay.replaces') }}</p>
  </FormDialog>
</template>
