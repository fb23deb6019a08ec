<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import { DECK } from '#core/cards/card.ts'
import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { holdersOfCards, stakesOf } from '#core/games/holdem-bonus/play/felt.ts'
import { IRREGULARITIES, IRREGULARITY_KINDS } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { phaseOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { couldBeUnburnt, isFullyReported, rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { showAmount } from '#core/money/format.ts'
import { sum } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { wordRuling } from '#locales/games/holdem-bonus/rulings.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import AmountField from '#renderer/ui/money/AmountField.vue'
import { t } from '#renderer/ui/words/words.ts'

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const phase = phaseOf(desk.felt)
const blank = (): Omit<Irregularity, 'type' | 'kind'> => ({
  seats: [],
  card: null,
  street: null,
  amount: null,
})
const report = reactive<Irregularity>({ type: 'irregularity', kind: 'shared-ante', ...blank() })
const asks = computed(() => IRREGULARITIES[report.kind])
const asksStreet = computed(() => asks.value === 'street' || asks.value === 'bet')

watch(
  () => report.kind,
  () =>
    Object.assign(
      report,
      blank(),
      asksStreet.value && {
        street: STREETS.find((street) => street === phase) ?? (phase === 'bets' ? 'flop' : 'river'),
      },
    ),
  { flush: 'sync' },
)

const ruling = computed(() => (isFullyReported(report) ? rulingOn(desk.felt, report) : null))

const stillToSay = computed(() =>
  t(
    report.kind === 'burn-missed'
      ? 'ruling.pickUnburnt'
      : asks.value === 'card'
        ? 'ruling.pickCard'
        : 'ruling.sayMore',
  ),
)

const used = computed(() =>
  report.kind === 'burn-missed'
    ? new Set(DECK.filter((card) => !couldBeUnburnt(desk.felt, card)))
    : holdersOfCards(desk.felt),
)

function toggle(seat: Seat): void {
  const others = asks.value === 'seats' ? report.seats.filter((each) => each !== seat) : []
  report.seats = report.seats.includes(seat) ? others : [...others, seat].sort()
}

function refundOf(seat: Seat): string {
  return showAmount(
    sum(stakesOf(known(desk.felt.seats[seat])).map(({ stake }) => stake)),
    desk.settings.currency,
  )
}
</script>

<template>
  <FormDialog
    :title="t('ruling.title')"
    :action="t('ruling.record')"
    :submit="() => desk.enter([{ ...report }])"
    :disabled="!ruling"
    :width="1000"
  >
    <fieldset class="kinds">
      <legend class="for-readers">{{ t('ruling.title') }}</legend>
      <label
        v-for="kind in IRREGULARITY_KINDS"
        :key="kind"
        class="choice"
        :class="{ chosen: kind === report.kind }"
      >
        <input v-model="report.kind" type="radio" name="kind" :value="kind" />{{ t(`irregularity.${kind}`) }}
      </label>
    </fieldset>
    <div class="answer">
      <div class="stack">
        <fieldset v-if="asks === 'seat' || asks === 'seats' || asks === 'bet'" class="row">
          <legend>{{ t(asks === 'seats' ? 'ruling.whichSeats' : 'prompt.whichSeat') }}</legend>
          <button
            v-for="{ seat } in seated(desk.felt.seats)"
            :key="seat"
            type="button"
            :aria-pressed="report.seats.includes(seat)"
            @click="toggle(seat)"
          >
            {{ seat }}
          </button>
        </fieldset>
        <div v-if="asksStreet" class="fields">
          <ChoiceField
            :model-value="report.street ?? undefined"
            :label="t('ruling.street')"
            :options="STREETS"
            :word="(street) => t(`bet.${street}`)"
            @update:model-value="report.street = $event ?? null"
          />
          <AmountField v-if="asks === 'bet'" v-model="report.amount" :label="t('ruling.amount')" />
        </div>
        <CardPad v-if="asks === 'card'" :used :chosen="report.card" @pick="report.card = $event" />
        <p
          v-if="['early-board', 'dealer-card-exposed', 'player-revealed'].includes(report.kind)"
          class="soft"
        >
          {{ t('ruling.keyFirst') }}
        </p>
      </div>
      <div class="caution verdict" role="status" data-test="ruling">
        <template v-if="ruling">
          <b>{{ wordRuling(t, desk.felt, report, desk.settings.currency) }}</b>
          <p class="refunds">
            <span v-for="seat in ruling.voids" :key="seat">{{
              t('ruling.refund', { seat, amount: refundOf(seat) })
            }}</span>
          </p>
        </template>
        <template v-else>{{ stillToSay }}</template>
      </div>
    </div>
  </FormDialog>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0 8px;
  font-size: 14px;
  line-height: 1.2;
}

.choice {
  padding: 0 8px;
  border-radius: 8px;
}

.chosen {
  background: var(--raised);
}

.answer {
  display: grid;
  grid-template-columns: 600px 1fr;
  gap: 16px;
  min-height: 186px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

.verdict b {
  font-size: 18px;
}

.refunds {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  margin-top: 6px;
  font-size: 15px;
}
</style>
