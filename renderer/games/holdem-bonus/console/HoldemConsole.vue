<script setup lang="ts">
import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed, ref } from 'vue'
import type { Card } from '#core/cards/card.ts'
import { hasBets, holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { phaseOf, PHASES } from '#core/games/holdem-bonus/play/prompt.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import ConsoleFrame, { type MainButton } from '#renderer/ui/console/ConsoleFrame.vue'
import type { Desk, Tool } from '#renderer/ui/desk/desk.ts'
import { useDeskKeys } from '#renderer/ui/desk/desk-keys.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import HoldemFelt from '../felt/HoldemFelt.vue'
import { isMidEntry, seatShown } from '../keying/state/cursor.ts'
import { WAY_KEY } from '../keying/key-card.ts'
import { undo } from '../keying/moves/basic.ts'
import { deal } from '../keying/moves/bets.ts'
import { setCard } from '../keying/moves/cards.ts'
import { confirm } from '../keying/moves/paying.ts'
import { nameSeat, pick, pickSeat } from '../keying/moves/picks.ts'
import { callUp, isHeldUp, verdictUp } from '../keying/state/pay-first.ts'
import { nextStop } from '../keying/state/pay-walk.ts'
import { marksOn } from '../keying/state/round.ts'
import BetsPad from './BetsPad.vue'
import CirclesPad from './CirclesPad.vue'
import { useDealing } from './dealing.ts'
import DecisionPad from './DecisionPad.vue'
import { useMispayTool } from './mispaying.ts'
import { switchPayFirst, usePayFirst } from './pay-first.ts'
import PayFirstPad from './PayFirstPad.vue'
import PayPad from './PayPad.vue'
import { promptText } from './prompt-text.ts'
import PromptAside from './PromptAside.vue'
import StakePad from './StakePad.vue'
import WayDialog from './WayDialog.vue'

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const service = useService()
const payFirst = usePayFirst(desk)
const { asking } = payFirst
const dealing = useDealing(desk, payFirst)
const { state, round, at, stop, make, tap } = dealing
const notice = dealing.drawn('notice')
const felt = computed(() => round.value.felt)
const ask = computed(() => callUp(state.value, round.value))
const heldUp = computed(() => isHeldUp(state.value, round.value))
const concealed = computed(() => round.value.hidden.map(({ seat }) => seat))

const choosingWay = ref(false)
const isDealt = computed(() => felt.value.dealt)
const way = computed(() => (isDealt.value ? (felt.value.way ?? 'step-by-step') : round.value.way))
const isPayFirst = computed(() => service.table.payFirst)
const tools = computed((): Tool[] =>
  desk.live
    ? [
        { label: `way.now.${way.value}`, key: WAY_KEY, run: () => (choosingWay.value = true) },
        { label: 'training.payFirst', key: 'Y', on: isPayFirst.value, run: switchPayFirst },
      ]
    : [],
)

const mispay = useMispayTool(dealing)

useDeskKeys(desk, dealing.read, () => tools.value.concat(mispay.value ?? []))

const text = computed(() => {
  return ask.value
    ? {
        title: asking.title,
        hint: t(payFirst.inTest.value ? 'training.testHint' : 'training.payFirstHint'),
      }
    : promptText(state.value, round.value)
})

const phase = computed(() => phaseOf(felt.value))
const phases = computed(() =>
  PHASES.filter((each) => way.value === 'step-by-step' || ['bets', 'showdown', 'pay'].includes(each)).map(
    (each) => ({
      label: t(`phase.${each}`),
      current: each === phase.value,
    }),
  ),
)

const main = computed((): MainButton | undefined => {
  if (ask.value)
    return asking.isReady ? { label: t('training.answer'), run: () => asking.enter() } : undefined
  const { kind } = at.value
  if (kind === 'amount' || kind === 'seat')
    return { label: t(kind === 'seat' ? 'table.back' : 'table.done'), run: () => make(pick(null)) }
  if (kind === 'bets')
    return hasBets(felt.value) ? { label: t('table.deal'), run: () => make(deal) } : undefined
  if (kind !== 'pay' || heldUp.value) return undefined
  const early = nextStop(state.value.walk, round.value) !== undefined
  return { label: t(desk.confirmLabel), final: true, early, run: () => make(confirm) }
})

/** While a call holds the round up, the felt must not point at the next thing to key. */
const NOWHERE = { kind: 'pay' } as const

/** Once its payout is in hand, the panel says the same. */
const explained = computed(() => (stop.value || ask.value ? undefined : 'briefly'))
/** The same until a card changes, so that a bet leaves the card pad alone. */
const cardsOut = computed((before?: Card[]) =>
  replaceEqualDeep(before, [...holdersOfCards(felt.value).keys()]),
)
const used = computed(() => new Set(cardsOut.value))
const marks = computed(() => marksOn(round.value))
const circled = computed(() => (at.value.kind === 'circles' ? felt.value.seats[at.value.seat] : undefined))
</script>

<template>
  <ConsoleFrame
    :desk="dealing.desk"
    :text
    :notice
    :phases
    :main
    :tools
    :action="mispay"
    :mid-entry="isMidEntry(state)"
    :undo="() => (ask && asking.canGoBack ? asking.back() : make(undo))"
  >
    <template #felt>
      <HoldemFelt
        :felt
        :previous="round.previous"
        :settings="desk.settings"
        :players="desk.players"
        :at="heldUp ? NOWHERE : at"
        :rank="state.rank"
        :typed="state.typed"
        :current="ask ? ask.seat : (stop?.seat ?? dealing.seat.value)"
        :concealed
        :shown="seatShown(state, round)"
        :stop
        :settled="state.walk.settled"
        :marks
        :explained
        @pick="(slot) => tap(pick(slot))"
        @pick-seat="(seat) => tap(pickSeat(seat))"
        @pick-player="(seat) => tap(nameSeat(seat))"
      />
    </template>
    <template #line>
      <button v-if="desk.live && isDealt" class="quiet way" @click="choosingWay = true">
        {{ t(`way.now.${way}`) }} <kbd>{{ WAY_KEY }}</kbd>
      </button>
    </template>
    <template #aside><PromptAside v-if="!ask" :dealing /></template>
    <PayFirstPad v-if="heldUp || verdictUp(state, round)" :dealing :pay-first />
    <PayPad v-else-if="stop" :dealing :stop />
    <BetsPad v-else-if="at.kind === 'bets'" :dealing :tools />
    <StakePad v-else-if="at.kind === 'amount'" :dealing :at />
    <DecisionPad v-else-if="at.kind === 'decision'" :dealing :at />
    <CirclesPad v-else-if="circled" :dealing :facts="circled" />
    <div class="cards" :class="{ away: at.kind !== 'card' || stop || ask }">
      <CardPad :used :rank="state.rank" movable @pick="(card) => tap(setCard(card))" />
    </div>
  </ConsoleFrame>
  <WayDialog v-if="choosingWay" :desk :way @close="choosingWay = false" />
</template>

<style scoped>
/* Its 52 buttons are the slowest thing to build, so they are only put away between streets. */
.cards {
  position: absolute;
  inset: 0;
  contain: size layout;
}

.away {
  z-index: -1;
  content-visibility: hidden;
}

.way {
  margin-left: auto;
  padding: 0;
  font-size: 14px;
}
</style>
