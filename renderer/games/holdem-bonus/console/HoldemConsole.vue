<script setup lang="ts">
import { computed } from 'vue'
import { hasBets, holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { phaseOf, PHASES } from '#core/games/holdem-bonus/play/prompt.ts'
import { wordAsk } from '#locales/records/training.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import ConsoleFrame, { type MainButton } from '#renderer/ui/console/ConsoleFrame.vue'
import { type Desk, useDeskKeys } from '#renderer/ui/desk/desk.ts'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import AskPad from '#renderer/ui/questions/AskPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import HoldemFelt from '../felt/HoldemFelt.vue'
import { isMidEntry } from '../keying/cursor.ts'
import * as moves from '../keying/moves.ts'
import { callUp, nextMistake, reviewUp } from '../keying/pay-first.ts'
import { motionAt } from '../keying/pay-walk.ts'
import BetsPad from './BetsPad.vue'
import { useDealing } from './dealing.ts'
import DecisionPad from './DecisionPad.vue'
import { switchPayFirst, usePayFirst } from './pay-first.ts'
import PayPad from './PayPad.vue'
import { promptText } from './prompt-text.ts'
import SeatTabs from './SeatTabs.vue'
import StakePad from './StakePad.vue'

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const payFirst = usePayFirst(desk)
const { asking, concealed } = payFirst
const dealing = useDealing(desk, payFirst)
const { state, round, at, make, tap } = dealing
const { push } = desk.queue
const ask = computed(() => callUp(state.value, round.value))
const review = computed(() => reviewUp(state.value, round.value))

useDeskKeys(desk, (key) =>
  desk.live && key.name === 'Y' ? switchPayFirst : ((ask.value && asking.read(key)) ?? dealing.read(key)),
)

const text = computed(() => {
  const question = asking.question()
  return ask.value && question
    ? { title: wordAsk(t, ask.value, question), hint: t('training.payFirstHint') }
    : promptText(state.value, round.value)
})

const phase = computed(() => phaseOf(round.value.prompt))
const phases = computed(() =>
  PHASES.map((each) => ({ label: t(`phase.${each}`), current: each === phase.value })),
)
const motion = computed(() => (concealed.value ? undefined : motionAt(round.value.motions, state.value.stop)))

const main = computed((): MainButton => {
  if (ask.value)
    return {
      label: t('training.answer'),
      disabled: !asking.isReady,
      run: () => asking.isReady && asking.enter(),
    }
  if (at.value.kind === 'amount') return { label: t('table.done'), run: () => make(moves.pick(null)) }
  if (at.value.kind !== 'bets')
    return {
      label: t(desk.confirmLabel),
      disabled: at.value.kind !== 'pay' || review.value !== null,
      final: true,
      run: () => desk.confirm(),
    }
  return {
    label: t('table.deal'),
    disabled: !hasBets(desk.felt),
    run: () => make(moves.deal),
  }
})

const used = computed(() => holdersOfCards(desk.felt))
</script>

<template>
  <ConsoleFrame
    :desk
    v-bind="text"
    :phases
    :main
    :can-undo="desk.canUndo || isMidEntry(state)"
    :undo="() => (ask && asking.canGoBack ? asking.back() : make(moves.undo))"
  >
    <template #felt>
      <HoldemFelt
        :felt="desk.felt"
        :settings="desk.settings"
        :players="desk.players"
        :at
        :rank="state.rank"
        :current="ask ? ask.seat : dealing.seat.value"
        :concealed
        :shown="motion?.seat ?? state.shown"
        :motion
        @pick="(slot) => tap(moves.pick(slot))"
        @pick-seat="(seat) => tap(moves.pickSeat(seat))"
      />
    </template>
    <template #tabs><SeatTabs v-if="!ask" :dealing /></template>
    <BetsPad v-if="at.kind === 'bets'" :dealing />
    <StakePad v-else-if="at.kind === 'amount'" :dealing :at />
    <DecisionPad v-else-if="at.kind === 'decision'" :dealing :at />
    <AskPad v-else-if="ask" :asking :push />
    <div v-else-if="review" class="marked">
      <div class="box" role="status"><AnswerReview :answer="review.answer" :only="review.position" /></div>
      <button @click="tap(nextMistake)">
        {{
          t(
            review.position + 1 < review.answer.mistakes.length
              ? 'training.nextMistake'
              : 'training.seePayouts',
          )
        }}
        <kbd>Space</kbd>
      </button>
    </div>
    <PayPad v-else-if="at.kind === 'pay'" :dealing />
    <div class="cards" :class="{ away: at.kind !== 'card' }">
      <CardPad :used :rank="state.rank" @pick="(card) => tap(moves.setCard(card))" />
    </div>
  </ConsoleFrame>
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

.marked {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: 4px;
}

.marked .box {
  padding: 6px 12px;
  overflow: auto;
  font-size: 15px;
}
</style>
