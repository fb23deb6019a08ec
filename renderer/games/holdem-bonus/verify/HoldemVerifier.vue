<script setup lang="ts">
import { computed } from 'vue'
import { attempt, type Refusal } from '#core/base/refusal.ts'
import { checkRound } from '#core/games/holdem-bonus/payout-sheet/check-round.ts'
import { amountReader } from '#core/games/holdem-bonus/payout-sheet/seat-row.ts'
import { makeRows } from '#core/games/holdem-bonus/payout-sheet/write.ts'
import { choicesOn, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { parseRules, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { type Money, parseAmount } from '#core/money/money.ts'
import { SEATS } from '#core/round/seat.ts'
import { wordPayment } from '#locales/games/holdem-bonus/payout-sheet.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { labelled } from '#locales/wording/text.ts'
import { useCardFields } from '#renderer/ui/cards/card-fields.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import RulesChoice from '#renderer/ui/rules/RulesChoice.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { t } from '#renderer/ui/words/words.ts'
import HoldemRulesForm from '../rules/HoldemRulesForm.vue'
import SeatVerdict from './SeatVerdict.vue'

/** One round of a payout sheet as a form, so that it is read and settled by the same code. */
const props = defineProps<{ drafts: string; rules: Rules; from?: Felt }>()

type Row = Record<'seat' | 'ante' | 'bonus' | 'flop' | 'turn' | 'river' | 'cards', string> & {
  paid: Money | null
}

const blank = (seat: number): Row => ({
  seat: String(seat),
  ante: '10',
  bonus: '',
  flop: 'bet',
  turn: 'check',
  river: 'check',
  cards: '',
  paid: null,
})

const written = props.from ? makeRows(props.from) : []
const rules = useDraft(`${props.drafts}/rules`, () => parseRules(props.rules))
const shared = useDraft(`${props.drafts}/shared`, () => ({
  board: written[0]?.board ?? '',
  dealer: written[0]?.dealer ?? '',
})).value
const rows = useDraft(`${props.drafts}/seats`, () =>
  props.from
    ? written.map((row): Row => ({
        ...row,
        turn: row.turn || 'check',
        river: row.river || 'check',
        paid: parseAmount(row.paid),
      }))
    : [blank(1)],
)
const freeSeat = computed(() => SEATS.find((seat) => !rows.value.some((row) => row.seat === String(seat))))

const { active, used, tap } = useCardFields(() => [
  { size: 5, text: shared.board, set: (text) => (shared.board = text) },
  { size: 2, text: shared.dealer, set: (text) => (shared.dealer = text) },
  ...rows.value.map((row) => ({ size: 2, text: row.cards, set: (text: string) => (row.cards = text) })),
])

function addSeat(seat: number): void {
  // The seat is the lowest free one, so every seat before it has a row.
  rows.value.splice(seat - 1, 0, blank(seat))
  active.value = [shared.board, shared.dealer, ...rows.value.map((row) => row.cards)].findIndex(
    (text) => !text.trim(),
  )
}

const results = computed(() => {
  const checked = attempt(() => parseRules(rules.value))
  if (!checked.ok) return rows.value.map(() => checked)
  const cells = rows.value.map(({ seat, ante, bonus, flop, turn, river, cards }) => ({
    row: Number(seat),
    cells: { ...shared, seat, ante, bonus, flop, cards, ...(flop === 'bet' && { turn, river }) },
  }))
  return checkRound(cells, checked.value, amountReader())
})

const FIELDS = {
  board: 'common.board',
  dealer: 'common.dealer',
  cards: 'verify.cards',
  ante: 'bet.ante',
  bonus: 'bet.bonus',
} as const

/** A form has seats where a sheet has rows, and the seat is already in the heading. */
function wordProblem({ code, values, at }: Refusal): string {
  const message = wordRefusal(
    t,
    code === 'duplicate-card.row'
      ? { code: 'duplicate-card', values: { ...values, holder: values.other ?? '' } }
      : { code, values },
  )
  const field = /^bad-(card|amount)/.test(code) && FIELDS[at?.column as keyof typeof FIELDS]
  return field ? labelled(t, t(field), message) : message
}
</script>

<template>
  <div class="verifier">
    <section class="box">
      <RulesChoice game="holdem-bonus" :rules><HoldemRulesForm v-model="rules" /></RulesChoice>
      <div class="shared">
        <label
          v-for="(name, index) in ['board', 'dealer'] as const"
          :key="name"
          class="field"
          :class="{ active: active === index }"
        >
          {{ t(`common.${name}`) }}
          <input
            v-model="shared[name]"
            :placeholder="index ? 'Ks Qd' : 'Kh 8h 3h 9s 2d'"
            autocomplete="off"
            @focus="active = index"
          />
        </label>
      </div>
      <div class="pad-holder"><CardPad :used @pick="tap" /></div>
      <fieldset v-for="(row, index) in rows" :key="row.seat" class="seat">
        <legend>{{ t('common.seat', { seat: row.seat }) }}</legend>
        <label class="field" :class="{ active: active === index + 2 }"
          >{{ t('verify.cards')
          }}<input v-model="row.cards" placeholder="Jh 4h" autocomplete="off" @focus="active = index + 2"
        /></label>
        <label v-for="bet in ['ante', 'bonus'] as const" :key="bet" class="field"
          >{{ t(`bet.${bet}`) }}<input v-model="row[bet]" inputmode="decimal"
        /></label>
        <AmountField v-model="row.paid" :label="t('verify.paidOptional')" currency="chips" any />
        <ChoiceField
          v-for="street in row.flop === 'bet' ? STREETS : STREETS.slice(0, 1)"
          :key="street"
          v-model="row[street]"
          :label="t(`bet.${street}`)"
          :options="choicesOn(street) as string[]"
          :word="(decision) => t(`decision.${decision as 'bet'}`)"
        />
        <button v-if="rows.length > 1" class="quiet" @click="rows.splice(index, 1)">
          {{ t('common.remove') }}
        </button>
      </fieldset>
      <div v-if="freeSeat" class="row">
        <button @click="addSeat(freeSeat)">{{ t('verify.addSeat') }}</button>
      </div>
    </section>
    <div class="stack" aria-live="polite">
      <section v-for="(result, index) in results" :key="index" class="box" data-test="verdict">
        <h2>
          {{ t('common.seat', { seat: rows[index]!.seat })
          }}<template v-if="result.ok">
            · {{ t('verify.due') }} <SignedAmount :amount="result.value.seat.net"
          /></template>
        </h2>
        <template v-if="result.ok">
          <SeatVerdict :due="result.value" />
          <p
            v-if="rows[index]!.paid !== null"
            :class="rows[index]!.paid === result.value.seat.net ? 'gain' : 'problem'"
          >
            {{ wordPayment(t, result.value, rows[index]!.paid!) }}
          </p>
        </template>
        <p v-else :class="result.refusal.code.startsWith('missing-cards') ? 'soft' : 'problem'">
          {{ wordProblem(result.refusal) }}
        </p>
      </section>
      <p class="soft">{{ t('verify.handExplained') }}</p>
    </div>
  </div>
</template>

<style scoped>
.shared {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 10px;
}

/* The pad stays in reach of the seats further down. */
.pad-holder {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 4px 0;
  overflow-x: auto;
  background: inherit;
}

.seat :is(input, select, button) {
  scroll-margin-top: 230px;
}

.seat {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-items: end;
  gap: 4px 10px;
}

legend {
  color: var(--ink);
  font-size: 16px;
  font-weight: 700;
}

.active input {
  border-color: var(--gold);
}
</style>
