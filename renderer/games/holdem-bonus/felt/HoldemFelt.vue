<script setup lang="ts">
import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Rank } from '#core/cards/card.ts'
import { fiveCards } from '#core/cards/hand.ts'
import { STREET_RULES, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { needsCards, phaseOf, type Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import { dealerHandOf, resultsOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { type BySeat, type Seat, SEATS } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { labelled } from '#locales/wording/text.ts'
import FeltTable from '#renderer/ui/felt/FeltTable.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Place } from '../keying/state/cursor.ts'
import type { Marks } from '../keying/state/round.ts'
import type { Stop } from '../keying/state/stops.ts'
import HoldemPlace from './HoldemPlace.vue'
import RoundTotals from './RoundTotals.vue'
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
  /** The seat whose result is explained. */
  shown?: Seat | null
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
defineEmits<{ pick: [slot: Slot]; pickSeat: [seat: Seat]; pickPlayer: [seat: Seat] }>()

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
    resultsOf(props.felt).filter(
      ({ seat }) => !hidden.value.includes(seat) || !needsCards(props.felt, known(props.felt.seats[seat])),
    ),
  ),
)
const dealerHand = computed(() => (hidden.value.length > 0 ? null : dealerHandOf(props.felt)))
const spotlit = computed(() =>
  settling.value ? results.value.find(({ seat }) => seat === props.shown) : undefined,
)

/** The five that play: the spotlit seat's, or else the dealer's as they are announced. */
const playing = computed(() => {
  const hand = spotlit.value ? spotlit.value.showdown?.player : dealerHand.value
  return hand && settling.value ? fiveCards(hand) : []
})

const middle = computed((before?: Record<'board' | 'dealer', Spot[]>) =>
  replaceEqualDeep(before, {
    board: spotsOf(props, 'board', playing.value),
    dealer: spotsOf(props, 'dealer', playing.value),
  }),
)

const places = computed((before?: InstanceType<typeof HoldemPlace>['$props'][]) => {
  const { felt, settings, players, at, current, stop } = props
  const all = SEATS.map((seat) => {
    const facts = felt.seats[seat]
    const bets = facts && {
      ...{ facts, rules: felt.rules, settings, street: street.value },
      result: results.value.find((each) => each.seat === seat),
      at: at && 'seat' in at && at.seat === seat ? at : undefined,
      part: stop?.seat === seat && stop.part !== 'all' ? stop.part : undefined,
    }
    const spots = facts ? spotsOf(props, seat, playing.value) : []
    return { seat, name: players[seat], current: seat === current, pickable: !!(at ?? facts), bets, spots }
  })
  return replaceEqualDeep(before, all)
})
</script>

<template>
  <FeltTable>
    <template #seats>
      <HoldemPlace
        v-for="place in places"
        :key="place.seat"
        v-bind="place"
        @pick="$emit('pick', $event)"
        @pick-seat="$emit('pickSeat', place.seat)"
      />
    </template>
    <template #left>
      <SeatSpotlight v-if="spotlit" :result="spotlit" :rules="felt.rules" :settings :explained="!stop" />
      <TablePlacard v-else :felt :settings />
    </template>
    <figure v-for="holder in ['board', 'dealer'] as const" :key="holder" :data-test="holder">
      <SpotRow :spots="middle[holder]" @pick="$emit('pick', $event)" />
      <figcaption v-if="holder === 'dealer' && dealerHand" class="announced" aria-live="polite">
        {{ labelled(t, t('common.dealer'), wordHand(t, dealerHand)) }}
      </figcaption>
      <figcaption v-else>{{ t(`common.${holder}`) }}</figcaption>
    </figure>
    <template #right><RoundTotals v-if="phase === 'pay' && !hidden.length" :results :settings /></template>
  </FeltTable>
</template>

<style scoped>
figure {
  padding-top: 14px;
}

/* A long hand name spreads to both sides without moving the cards. */
figcaption {
  display: flex;
  justify-content: center;
  width: 0;
  min-width: 100%;
  margin-top: 8px;
  color: #d0e2d9;
  line-height: 26px;
  white-space: nowrap;
}

.announced {
  justify-content: flex-end;
  color: #fff;
  font-size: 19px;
  font-weight: 700;
}

@container felt (width < 1250px) {
  figcaption,
  .announced {
    font-size: 14px;
  }
}
</style>
