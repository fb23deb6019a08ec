<script setup lang="ts">
import { computed } from 'vue'
import { type Card, DECK, showCard } from '#core/cards/card.ts'
import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Account, Finding } from '#core/games/holdem-bonus/play/inquiry.ts'
import { checkCoins } from '#core/money/format.ts'
import { checkStake } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordAccount, wordLastSeat, wordQuery } from '#locales/games/holdem-bonus/inquiry.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import AmountPad from '#renderer/ui/console/AmountPad.vue'
import NumberedChoices from '#renderer/ui/console/NumberedChoices.vue'
import StepDialog, { type Onward } from '#renderer/ui/console/StepDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { amountTyped, scaleOf, spoiltBy, typedAfter, typedWithChip } from '#renderer/ui/keys/amount-keys.ts'
import { cardOfKey, rankOfKey } from '#renderer/ui/keys/card-keys.ts'
import type { Key } from '#renderer/ui/keys/key.ts'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import { t } from '#renderer/ui/words/words.ts'
import { answersTo, COLUMNS } from './choices.ts'
import FindingNote from './FindingNote.vue'
import { useInquiry } from './inquiry.ts'

/** Asks what a ruling needs, shows it, and records it as one step. */
const { desk, start, action, ending } = defineProps<{
  desk: Desk<'holdem-bonus'>
  start: Account
  /** The words on the button that records it. */
  action: string
  /** The fact to record, where that is not the report itself. */
  ending?: Extract<Fact, { type: 'void-round' }>
}>()
defineEmits<{ close: [] }>()

const { account, draft, next, canGoBack, say, jot, back } = useInquiry(() => desk.felt, start)
const typed = computed(() => draft.value.typed ?? '')
const picked = computed(() => draft.value.seats ?? [])

const choices = computed(() => {
  const query = next.value
  if (query.asks === 'nothing') return []
  return answersTo(query, account.value, desk.players).map((answer) => {
    const seat = query.asks === 'seats' ? answer.says.seats?.[0] : undefined
    return seat
      ? { ...answer, chosen: picked.value.includes(seat), run: () => toggle(seat) }
      : { ...answer, run: () => say(answer.says) }
  })
})

const ruledOut = computed(() => {
  const query = next.value
  return new Set<Card>(DECK.filter((card) => query.asks !== 'card' || !query.options.includes(card)))
})

const onward = computed((): Onward | undefined => {
  const query = next.value
  if (query.asks === 'nothing') return { label: action, final: true, run: () => record(query) }
  if (picked.value.length > 0) return { label: t('table.next'), run: () => say({ seats: picked.value }) }
  return typed.value ? { label: t('table.next'), run: sayAmount } : undefined
})

const said = computed(() => [
  ...wordAccount(t, account.value, desk.settings.currency, ending?.reason),
  ...(next.value.asks === 'so-far' ? wordLastSeat(t, account.value, next.value.stage) : []),
])

function toggle(seat: Seat): void {
  const others = picked.value.filter((each) => each !== seat)
  jot({ seats: others.length < picked.value.length ? others : [...others, seat].sort() })
}

function sayAmount(): void {
  say({ amount: checkStake(checkCoins(amountTyped(typed.value), desk.settings.currency)) })
}

function record({ decisions, report }: Finding): Promise<void> {
  return desk.enter([...decisions, ending ?? report])
}

function keyCard(key: Key): void {
  const [card, rank] = [cardOfKey(draft.value.rank ?? null, key), rankOfKey(key)]
  if (card && !ruledOut.value.has(card)) say({ card })
  else if (card) jot({ refused: card })
  else if (rank) jot({ rank })
}

function keyAmount(key: Key): void {
  const scale = /^\d+$/.test(typed.value) ? scaleOf(typed.value, key) : undefined
  const after = scale
    ? String(Number(typed.value) * scale)
    : (typedAfter(typed.value, key) ?? spoiltBy(typed.value, key))
  if (after !== undefined && key.name !== 'Undo') jot({ typed: after })
}

useKeys(
  (key) => {
    if (next.value.asks === 'card') keyCard(key)
    else if (next.value.asks === 'amount') keyAmount(key)
  },
  { inDialog: true },
)
</script>

<template>
  <StepDialog
    :title="wordQuery(t, next, account, desk.players)"
    :said
    :refusal="draft.refused && t('ruling.ruledOut', { card: showCard(draft.refused) })"
    :can-go-back
    :onward
    @back="back"
    @close="$emit('close')"
  >
    <FindingNote v-if="next.asks === 'nothing'" :desk :finding="next" />
    <CardPad
      v-else-if="next.asks === 'card'"
      class="pad"
      :used="ruledOut"
      :rank="draft.rank"
      @pick="say({ card: $event })"
    />
    <AmountPad
      v-else-if="next.asks === 'amount'"
      class="pad"
      :label="t('ruling.amount')"
      :typed
      standing="0"
      :chips="desk.settings.chips"
      @add="jot({ typed: typedWithChip(typed, $event) })"
      @clear="jot({})"
    />
    <NumberedChoices
      v-else-if="choices.length"
      v-slot="{ choice }"
      :choices
      :columns="COLUMNS[next.asks] ?? 2"
    >
      <span v-if="choice.soFar" class="circles">
        <i v-for="street in STREETS" :key="street" :class="choice.soFar.decisions[street]" />
      </span>
    </NumberedChoices>
    <p v-else class="caution">{{ t('refusal.bad-action.round-void') }}</p>
  </StepDialog>
</template>

<style scoped>
.pad {
  height: 250px;
}

.circles {
  display: flex;
  gap: 4px;
  margin-bottom: 6px;
}

i {
  width: 24px;
  height: 24px;
  border: 1.5px solid var(--faint);
  border-radius: 50%;
}

i.bet {
  border-color: var(--gold);
  background: var(--gold);
}
</style>
