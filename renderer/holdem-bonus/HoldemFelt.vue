<script setup lang="ts">
import { computed } from 'vue'
import type { Rank } from '#core/cards/card.ts'
import { fiveCards } from '#core/cards/hand.ts'
import type { CardHolder } from '#core/holdem-bonus/facts.ts'
import { isOpen } from '#core/holdem-bonus/legal.ts'
import type { Motion } from '#core/holdem-bonus/paying.ts'
import { type CardSlot, needsCards, phaseOf, promptOf, type Slot } from '#core/holdem-bonus/prompt.ts'
import { dealerHandOf, type SettledSeat } from '#core/holdem-bonus/settle.ts'
import { cardsOf, type Sheet } from '#core/holdem-bonus/sheet.ts'
import { type BySeat, type Seat, SEATS } from '#core/table/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { labelled } from '#locales/wording/text.ts'
import CardSpot from '../shared/cards/CardSpot.vue'
import { t } from '../shared/words.ts'
import FeltTable from '../table/FeltTable.vue'
import SeatFrame from '../table/SeatFrame.vue'
import { isSamePlace, type Place } from './cursor.ts'
import HoldemSeat from './HoldemSeat.vue'
import { resultsOf } from './pay-walk.ts'
import { nameOfCardSlot } from './prompt-text.ts'
import RoundTotals from './RoundTotals.vue'
import SeatSpotlight from './SeatSpotlight.vue'
import TablePlacard from './TablePlacard.vue'
import { known } from '#core/invariant.ts'
import { keepUnchanged } from '../shared/unchanged.ts'
import { STREET_RULES, STREETS } from '#core/holdem-bonus/bets.ts'

/** The table as a picture of one sheet. Without `at`, nothing on it can be changed. */
const props = defineProps<{
  sheet: Sheet
  settings: Settings
  players: BySeat<string>
  at?: Place
  rank?: Rank | null
  current?: Seat | null
  /** The seat whose result is explained. */
  shown?: Seat | null
  motion?: Motion
  /** Holds back all that the cards decide, for a trainee to work out. */
  concealed?: boolean
}>()
const emit = defineEmits<{ pick: [slot: Slot]; pickSeat: [seat: Seat] }>()

const phase = computed(() => phaseOf(promptOf(props.sheet)))
// A seat added late takes the prompt back, but the others' chips for a street that is already out have gone down.
const street = computed(() =>
  STREETS.find(
    (each) => each === phase.value && STREET_RULES[each].cards.some((index) => !props.sheet.board[index]),
  ),
)
const settling = computed(() => phase.value === 'showdown' || phase.value === 'pay')
const results = computed((before?: SettledSeat[]) =>
  keepUnchanged(
    before,
    resultsOf(props.sheet).filter(
      ({ seat }) => !props.concealed || !needsCards(props.sheet, known(props.sheet.seats[seat])),
    ),
  ),
)
const dealerHand = computed(() => (props.concealed ? null : dealerHandOf(props.sheet)))
const spotlit = computed(() =>
  settling.value ? results.value.find(({ seat }) => seat === props.shown) : undefined,
)

/** The five that play: the spotlit seat's, or else the dealer's as they are announced. */
const playing = computed(() => {
  const hand = spotlit.value ? spotlit.value.showdown?.player : dealerHand.value
  return hand && settling.value ? fiveCards(hand) : []
})

function spotsOf(holder: CardHolder): InstanceType<typeof CardSpot>['$props'][] {
  return cardsOf(props.sheet, holder).map((card, index) => {
    const slot: CardSlot = { kind: 'card', holder, index }
    const current = isSamePlace(props.at, slot)
    return {
      card,
      label: nameOfCardSlot(slot),
      current,
      rank: current ? props.rank : null,
      plays: card !== null && playing.value.includes(card),
      pickable: props.at && isOpen(props.sheet, slot),
      onPick: () => emit('pick', slot),
    }
  })
}
</script>

<template>
  <FeltTable>
    <template #seats>
      <SeatFrame
        v-for="seat in SEATS"
        :key="seat"
        :seat
        :name="players[seat]"
        :empty="!sheet.seats[seat]"
        :current="seat === current"
        :pickable="!!at || !!sheet.seats[seat]"
        @pick="$emit('pickSeat', seat)"
      >
        <HoldemSeat
          v-if="sheet.seats[seat]"
          :facts="sheet.seats[seat]"
          :rules="sheet.rules"
          :result="results.find((each) => each.seat === seat)"
          :settings
          :street
          :at="at && 'seat' in at && at.seat === seat ? at : undefined"
          :part="motion?.seat === seat ? motion.part : undefined"
        >
          <CardSpot v-for="spot in spotsOf(seat)" :key="spot.label" v-bind="spot" />
        </HoldemSeat>
      </SeatFrame>
    </template>
    <template #left>
      <SeatSpotlight v-if="spotlit" :result="spotlit" :rules="sheet.rules" :settings :explained="!motion" />
      <TablePlacard v-else :sheet :settings />
    </template>
    <figure v-for="holder in ['board', 'dealer'] as const" :key="holder" :data-test="holder">
      <div class="cards"><CardSpot v-for="spot in spotsOf(holder)" :key="spot.label" v-bind="spot" /></div>
      <figcaption v-if="holder === 'dealer' && dealerHand" class="announced" aria-live="polite">
        {{ labelled(t, t('common.dealer'), wordHand(t, dealerHand)) }}
      </figcaption>
      <figcaption v-else>{{ t(`common.${holder}`) }}</figcaption>
    </figure>
    <template #right><RoundTotals v-if="phase === 'pay' && !concealed" :results :settings /></template>
  </FeltTable>
</template>

<style scoped>
figure {
  padding-top: 14px;
}

.cards {
  display: flex;
  gap: 7px;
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
