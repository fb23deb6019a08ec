<script setup lang="ts">
import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed } from 'vue'
import type { Rank } from '#core/cards/card.ts'
import { fiveCards, type Hand } from '#core/cards/hand.ts'
import { type Bet, STREET_RULES, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { needsCards, phaseOf, type Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import { dealerHandOf, resultsOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { type BySeat, type Seat, SEATS } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import FeltTable from '#renderer/ui/felt/FeltTable.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Place } from '../keying/state/cursor.ts'
import type { Marks } from '../keying/state/round.ts'
import type { Stop } from '../keying/state/stops.ts'
import { slotTapped } from './circles.ts'
import DealerHand from './DealerHand.vue'
import HoldemSeat from './HoldemSeat.vue'
import RoundTotals from './RoundTotals.vue'
import { type SeatView, viewOfSeat } from './seat-view.ts'
import SeatSpotlight from './SeatSpotlight.vue'
import SpotRow from './SpotRow.vue'
import { type Spot, spotsOf } from './spots.ts'
import TablePlacard from './TablePlacard.vue'

/** The table as a picture of one felt. Without `at`, nothing on it can be changed. */
const props = defineProps<{
  felt: Felt
  settings: Settings
  players: BySeat<string>
  at?: Place
  rank?: Rank | null
  current?: Seat | null
  /** The seat whose five cards are picked out. */
  shown?: Seat | null
  /** How much is said of that seat's result. */
  explained?: 'briefly' | 'in full'
  /** The payout in hand. */
  stop?: Stop | null
  /** The payouts that the dealer has gone on from. */
  settled?: readonly Motion[]
  /** The last round, whose bets can be repeated. */
  previous?: Felt | null
  /** The digits of the amount at `at`. */
  typed?: string
  marks?: Marks
  /** Holds back all that the cards decide, for a trainee to work out: at every seat, or at these. */
  concealed?: boolean | readonly Seat[]
}>()
const emit = defineEmits<{ pick: [slot: Slot]; pickSeat: [seat: Seat]; pickPlayer: [seat: Seat] }>()

const hidden = computed(() => (props.concealed === true ? SEATS : props.concealed || []))
const phase = computed(() => phaseOf(props.felt))
// A seat added late takes the prompt back, but the others' chips for a street that is already out have gone down.
const street = computed(() =>
  STREETS.find(
    (each) => each === phase.value && STREET_RULES[each].cards.some((index) => !props.felt.board[index]),
  ),
)
const settling = computed(() => phase.value === 'showdown' || phase.value === 'pay')
const results = computed((before?: SettledSeat[]) =>
  replaceEqualDeep(
    before,
    resultsOf(props.felt).filter(({ seat }) => {
      const facts = props.felt.seats[seat]
      return !hidden.value.includes(seat) || (facts && !needsCards(props.felt, facts))
    }),
  ),
)
const dealerHand = computed((before?: Hand | null) =>
  replaceEqualDeep(before, hidden.value.length > 0 ? null : dealerHandOf(props.felt)),
)
const spotlit = computed(() =>
  settling.value ? results.value.find(({ seat }) => seat === props.shown) : undefined,
)

/** The five that play: the spotlit seat's, or else the dealer's as they are announced. */
const playing = computed(() => {
  const hand = spotlit.value ? spotlit.value.showdown?.player : dealerHand.value
  // The Bonus looks only at the hole cards.
  return hand && settling.value && props.stop?.part !== 'bonus' ? fiveCards(hand) : []
})

const middle = computed((before?: Record<'board' | 'dealer', Spot[]>) =>
  replaceEqualDeep(before, {
    board: spotsOf(props, 'board', playing.value),
    dealer: spotsOf(props, 'dealer', spotlit.value ? [] : playing.value),
  }),
)

const placard = computed((before?: InstanceType<typeof TablePlacard>['$props']) =>
  replaceEqualDeep(before, {
    rules: props.felt.rules,
    discards: props.felt.discards,
    settings: props.settings,
  }),
)

const seats = computed((before?: SeatView[]) => {
  const table = { ...props, street: street.value }
  const views = SEATS.map((seat) => {
    const result = results.value.find((each) => each.seat === seat)
    return viewOfSeat(table, seat, result, seat === spotlit.value?.seat ? playing.value : [])
  })
  return replaceEqualDeep(before, views)
})

function pickCircle(seat: Seat, bet: Bet): void {
  const slot = slotTapped(props, seat, bet)
  if (slot) emit('pick', slot)
  else emit('pickSeat', seat)
}
</script>

<template>
  <FeltTable>
    <template #seats>
      <HoldemSeat
        v-for="view in seats"
        :key="view.seat"
        v-memo="[view]"
        :view
        @pick-card="emit('pick', $event)"
        @pick-circle="pickCircle(view.seat, $event)"
        @pick-seat="emit('pickSeat', view.seat)"
        @pick-player="emit('pickPlayer', view.seat)"
      />
    </template>
    <template #left>
      <SeatSpotlight
        v-if="spotlit && explained"
        :result="spotlit"
        :rules="placard.rules"
        :settings="explained === 'in full' ? placard.settings : undefined"
      />
      <RoundTotals v-else-if="phase === 'pay' && hidden.length === 0" :results :settings="placard.settings" />
      <TablePlacard v-else v-bind="placard" />
    </template>
    <SpotRow
      role="group"
      :aria-label="t('common.board')"
      :spots="middle.board"
      data-test="board"
      @pick="emit('pick', $event)"
    />
    <template #right>
      <DealerHand :spots="middle.dealer" :hand="dealerHand" @pick="emit('pick', $event)" />
    </template>
  </FeltTable>
</template>
