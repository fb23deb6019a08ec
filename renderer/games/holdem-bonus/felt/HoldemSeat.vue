<script setup lang="ts">
import { computed } from 'vue'
import type { Bet } from '#core/games/holdem-bonus/play/bets.ts'
import type { Part } from '#core/games/holdem-bonus/play/paying.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Chip } from '#core/money/chips.ts'
import { type Currency, showAmount } from '#core/money/format.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordMotion } from '#locales/games/holdem-bonus/result.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { capitalise } from '#locales/wording/text.ts'
import SeatBanner from '#renderer/ui/felt/SeatBanner.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import SeatStatus from '#renderer/ui/felt/SeatStatus.vue'
import type { Mark, Tone } from '#renderer/ui/felt/tones.ts'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Circle } from './circles.ts'
import HoldemCircles from './HoldemCircles.vue'
import SpotRow from './SpotRow.vue'
import type { Spot } from './spots.ts'
import { type Banner, isSeatSettled, type Order, type Status } from './standing.ts'

/** One place at the table. It takes plain data and no slots, so a key that changes another seat leaves it alone. */
const { circles, status, banners, current, currency } = defineProps<{
  seat: Seat
  name?: string
  current: boolean
  /** It is on a console, where its plate and circles can be tapped. */
  keyed: boolean
  chips: readonly Chip[]
  currency: Currency
  spots: readonly Spot[]
  status: Status
  muckMark?: Mark
  circles: readonly Circle[]
  /** Absent for a seat with no bet. */
  banners?: Readonly<Record<Part, Banner>>
}>()
defineEmits<{ pickCard: [slot: CardSlot]; pickCircle: [bet: Bet]; pickSeat: []; pickPlayer: [] }>()

const empty = computed(() => !banners && circles.every((each) => each.holds === 'nothing' && !each.current))
const settled = computed(() => !!banners && isSeatSettled([banners.bonus, banners.main]))
const dimmed = computed(() =>
  banners && !current && (banners.bonus.settled || banners.main.settled)
    ? { bonus: banners.bonus.settled, main: banners.main.settled }
    : undefined,
)

const line = computed((): InstanceType<typeof SeatStatus>['$props'] => {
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
  const values = { amount: showAmount(amount, currency) }
  if (action === 'folded') return { tone: 'plain', text: t('felt.folded', values) }
  if (action === 'owes') return { tone: 'owes', text: t('table.owes', values) }
  return { tone: action, text: wordMotion(t, { action, amount }, currency) }
}
</script>

<template>
  <SeatFrame
    :seat
    :name
    :empty
    :current
    :settled
    :pickable="keyed || !!banners"
    :nameable="keyed"
    @pick="$emit('pickSeat')"
    @pick-player="$emit('pickPlayer')"
  >
    <SpotRow :spots @pick="$emit('pickCard', $event)" />
    <SeatStatus v-bind="line" :data-mark="muckMark" :data-tuck="line.kind === 'reminder' || undefined" />
    <HoldemCircles
      :class="{ empty }"
      :inert="empty"
      :circles
      :chips
      :pickable="keyed"
      :settled="dimmed"
      @pick="$emit('pickCircle', $event)"
    />
    <template v-if="banners">
      <SeatBanner
        v-if="banners.bonus.order"
        v-bind="wordOrder(banners.bonus.order)"
        :label="t('part.bonus')"
        :current="banners.bonus.current"
        :settled="dimmed?.bonus"
        data-test="bonus"
      />
      <SeatBanner
        v-bind="wordOrder(banners.main.order)"
        :current="banners.main.current"
        :settled="dimmed?.main"
        data-test="main-bets"
      />
      <ChipCut
        v-if="banners.main.order?.action === 'owes'"
        class="owed"
        :amount="banners.main.order.amount"
        :chips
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
