<script setup lang="ts">
import { computed } from 'vue'
import { attempt, unwrap } from '#core/base/refusal.ts'
import { bettingOf, choicesIn } from '#core/games/indian-poker/play/betting.ts'
import type { Felt } from '#core/games/indian-poker/play/felt.ts'
import { indianPoker } from '#core/games/indian-poker/game.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { makeRound, type WrittenRound } from '#core/games/indian-poker/play/round-file.ts'
import { parseRules, type Rules } from '#core/games/indian-poker/play/rules.ts'
import { settle } from '#core/games/indian-poker/play/settle.ts'
import { minus, type Money } from '#core/money/money.ts'
import { fold } from '#core/round/entries.ts'
import { type Seat, SEATS } from '#core/round/seat.ts'
import { wordPot, wordSeatResult, wordWinners } from '#locales/games/indian-poker/wording.ts'
import { wordDifference } from '#locales/wording/money.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { useCardFields } from '#renderer/ui/cards/card-fields.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import RulesChoice from '#renderer/ui/rules/RulesChoice.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { t } from '#renderer/ui/words/words.ts'
import IndianRulesForm from './IndianRulesForm.vue'

/** A round file as a form, so that it is read and settled by the same code. */
const props = defineProps<{ drafts: string; rules: Rules; from?: Felt }>()

const rules = useDraft(`${props.drafts}/rules`, () => parseRules(props.rules))
const newSeat = (seat: Seat): WrittenRound['seats'][number] => ({ seat, stack: rules.value.startingStack })
const round = useDraft<WrittenRound>(`${props.drafts}/round`, () =>
  props.from ? makeRound(props.from) : { button: 3, seats: ([1, 2, 3] as const).map(newSeat), actions: [] },
)
const paid = useDraft<Partial<Record<Seat, Money | null>>>(`${props.drafts}/paid`, () => ({}))
const freeSeat = computed(() => SEATS.find((seat) => !round.value.seats.some((each) => each.seat === seat)))

const { active, used, tap } = useCardFields(() =>
  round.value.seats.map((seat) => ({ size: 1, text: seat.card ?? '', set: (text) => (seat.card = text) })),
)

const felt = computed(() =>
  attempt(() => {
    const checked = parseRules(rules.value)
    return fold(indianPoker, checked, [indianPoker.parseRound({ ...round.value }, checked)])
  }),
)
const result = computed(() => attempt(() => settle(unwrap(felt.value))))

const next = computed(() => {
  const prompt = felt.value.ok ? promptOf(felt.value.value) : undefined
  return felt.value.ok && prompt?.kind === 'action'
    ? choicesIn(bettingOf(felt.value.value)).map((action) => ({ seat: prompt.seat, action }))
    : []
})

/** A seat can be put out at any time, until only one is left. */
const outs = computed(() => {
  const alive = felt.value.ok && !round.value.void ? bettingOf(felt.value.value).alive : []
  return alive.length > 1 ? alive.toSorted().map((seat) => `${seat} out`) : []
})

function wordAction(written: string): string {
  const [seat = '', action] = written.split(' ')
  return `${t('common.seat', { seat })} ${t(`decision.${action as 'bet'}`)}`
}
</script>

<template>
  <div class="verifier">
    <section class="box">
      <CardPad :used @pick="tap" />
      <fieldset v-for="(seat, index) in round.seats" :key="seat.seat" class="fields">
        <legend>{{ t('common.seat', { seat: seat.seat }) }}</legend>
        <label class="field" :class="{ active: active === index }"
          >{{ t('verify.cards') }}<input v-model="seat.card" autocomplete="off" @focus="active = index"
        /></label>
        <label class="field"
          >{{ t('indian.stack') }}<input v-model.number="seat.stack" type="number" min="0"
        /></label>
        <AmountField
          currency="chips"
          :model-value="paid[seat.seat] ?? null"
          :label="t('verify.paidOptional')"
          any
          @update:model-value="paid[seat.seat] = $event"
        />
        <button class="quiet" :disabled="round.seats.length < 3" @click="round.seats.splice(index, 1)">
          {{ t('common.remove') }}
        </button>
      </fieldset>
      <div class="fields">
        <ChoiceField
          v-model="round.button"
          :label="t('indian.button')"
          :options="SEATS"
          :word="(seat) => t('common.seat', { seat })"
        />
        <button v-if="freeSeat" @click="round.seats.push(newSeat(freeSeat))">
          {{ t('verify.addSeat') }}
        </button>
      </div>
      <RulesChoice game="indian-poker" :rules><IndianRulesForm v-model="rules" /></RulesChoice>
    </section>
    <div class="stack">
      <section class="box">
        <h2>{{ t('indian.actions') }}</h2>
        <p>{{ round.actions.map(wordAction).join(' → ') }}</p>
        <div class="row">
          <button
            v-for="{ seat, action } in next"
            :key="action"
            class="primary"
            @click="round.actions.push(`${seat} ${action}`)"
          >
            {{ wordAction(`${seat} ${action}`) }}
          </button>
          <button
            :disabled="!round.actions.length && !round.void"
            @click="round.void ? (round.void = false) : round.actions.pop()"
          >
            {{ t('table.undo') }}
          </button>
        </div>
        <div v-if="outs.length" class="row outs">
          <button v-for="out in outs" :key="out" class="quiet" @click="round.actions.push(out)">
            {{ wordAction(out) }}
          </button>
        </div>
      </section>
      <section class="box" aria-live="polite" data-test="verdict">
        <template v-if="result.ok">
          <h2>{{ wordWinners(t, result.value) }}</h2>
          <p v-for="line in wordPot(t, result.value)" :key="line">{{ line }}</p>
          <p v-for="each in result.value.seats" :key="each.seat">
            {{ wordSeatResult(t, each) }}
            <b v-if="paid[each.seat] != null" :class="paid[each.seat] === each.net ? 'gain' : 'loss'">{{
              wordDifference(t, minus(paid[each.seat]!, each.net))
            }}</b>
          </p>
        </template>
        <p v-else :class="felt.ok ? 'soft' : 'problem'">{{ wordRefusal(t, result.refusal) }}</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.fields {
  --field: 130px;
}

.outs {
  flex-wrap: wrap;
}

.active input {
  border-color: var(--gold);
}
</style>
