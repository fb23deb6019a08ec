<script setup lang="ts">
import { computed } from 'vue'
import type { Bet } from '#core/games/holdem-bonus/play/bets.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { showAmount } from '#core/money/format.ts'
import { wordMotion } from '#locales/games/holdem-bonus/result.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { capitalise } from '#locales/wording/text.ts'
import SeatBanner from '#renderer/ui/felt/SeatBanner.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import SeatStatus from '#renderer/ui/felt/SeatStatus.vue'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'
import HoldemCircles from './HoldemCircles.vue'
import type { SeatView } from './seat-view.ts'
import SpotRow from './SpotRow.vue'
import type { Order } from './standing.ts'

/** One place at the table. It takes no slots, which would have it drawn again with the felt. */
const { view } = defineProps<{ view: SeatView }>()
defineEmits<{ pickCard: [slot: CardSlot]; pickCircle: [bet: Bet]; pickSeat: []; pickPlayer: [] }>()

const line = computed((): InstanceType<typeof SeatStatus>['$props'] => {
  const { status } = view
  if (status === 'void' || status === 'muck') return { text: t(`outcome.${status}`), kind: 'stamp' }
  if (status === 'tuck' || status === 'tucked') return { text: t(`felt.${status}`), kind: 'reminder' }
  return { text: status ? capitalise(wordHand(t, status)) : '' }
})

function wordOrder(order: Order | null): { tone: Tone; text: string } {
  if (!order) return { tone: 'plain', text: '' }
  if (!('amount' in order))
    return order.action === 'live'
      ? { tone: 'owes', text: t('table.bonusLive') }
      : { tone: 'plain', text: t('decision.check') }
  const { action, amount } = order
  const { currency } = view
  const values = { amount: showAmount(amount, currency) }
  if (action === 'folded') return { tone: 'plain', text: t('felt.folded', values) }
  if (action === 'owes') return { tone: 'owes', text: t('table.owes', values) }
  return { tone: action, text: wordMotion(t, { action, amount }, currency) }
}
</script>

<template>
  <SeatFrame
    :seat="view.seat"
    :name="view.name"
    :empty="view.empty"
    :current="view.current"
    :settled="view.settled"
    :pickable="view.keyed || !!view.banners"
    :nameable="view.keyed"
    @pick="$emit('pickSeat')"
    @pick-player="$emit('pickPlayer')"
  >
    <SpotRow :spots="view.spots" @pick="$emit('pickCard', $event)" />
    <SeatStatus
      :text="line.text"
      :kind="line.kind"
      :data-mark="view.muckMark"
      :data-tuck="line.kind === 'reminder' || undefined"
    />
    <HoldemCircles
      :class="{ empty: view.empty }"
      :inert="view.empty"
      :circles="view.circles"
      :chips="view.chips"
      :pickable="view.keyed"
      @pick="$emit('pickCircle', $event)"
    />
    <template v-if="view.banners">
      <SeatBanner
        v-if="view.banners.bonus.order"
        v-bind="wordOrder(view.banners.bonus.order)"
        :label="t('part.bonus')"
        :current="view.banners.bonus.current"
        :settled="view.dimmed.bonus"
        data-test="bonus"
      />
      <SeatBanner
        v-bind="wordOrder(view.banners.main.order)"
        :current="view.banners.main.current"
        :settled="view.dimmed.main"
        data-test="main-bets"
      />
      <ChipCut
        v-if="view.banners.main.order?.action === 'owes'"
        class="owed"
        :amount="view.banners.main.order.amount"
        :chips="view.chips"
        :size="30"
        :within="126"
      />
    </template>
  </SeatFrame>
</template>

<style scoped>
.empty {
  --print: #7fab9a;
  --ring: #39705d;
}

.owed {
  margin-top: 3px;
}
</style>
