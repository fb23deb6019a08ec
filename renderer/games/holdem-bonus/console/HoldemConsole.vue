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
import BetsPad from './BetsPad.vue'
import { Dealing } from './dealing.ts'
import DecisionPad from './DecisionPad.vue'
import { readKey } from './keys.ts'
import { usePayFirst } from './pay-first.ts'
import PayPad from './PayPad.vue'
import { promptText } from './prompt-text.ts'
import SeatTabs from './SeatTabs.vue'
import StakePad from './StakePad.vue'

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const dealing = new Dealing(desk)
const { at, prompt } = dealing.cursor
const { push } = desk.queue
const payFirst = usePayFirst(dealing)
const { asking, ask, concealed, review, position } = payFirst
useDeskKeys(desk, (key) => payFirst.read(key) ?? readKey(dealing, key))

const text = computed(() => {
  const question = asking.question()
  return ask.value && question
    ? { title: wordAsk(t, ask.value, question), hint: t('training.payFirstHint') }
    : promptText(dealing)
})

const phases = computed(() =>
  PHASES.map((phase) => ({ label: t(`phase.${phase}`), current: phase === phaseOf(prompt.value) })),
)
const motion = computed(() =>
  prompt.value.kind === 'pay' && !concealed.value ? dealing.walk.motion.value : undefined,
)

const main = computed((): MainButton => {
  if (ask.value)
    return {
      label: t('training.answer'),
      disabled: !asking.isReady,
      run: () => asking.isReady && asking.enter(),
    }
  if (at.value.kind === 'amount') return { label: t('table.done'), run: () => dealing.pick(null) }
  if (at.value.kind !== 'bets')
    return {
      label: t(desk.confirmLabel),
      disabled: at.value.kind !== 'pay',
      final: true,
      run: () => desk.confirm(),
    }
  return {
    label: t('table.deal'),
    disabled: !hasBets(desk.felt),
    run: () => dealing.deal(),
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
    :can-undo="desk.canUndo || dealing.isMidEntry"
    :undo="() => (ask && asking.canGoBack ? asking.back() : dealing.undo())"
  >
    <template #felt>
      <HoldemFelt
        :felt="desk.felt"
        :settings="desk.settings"
        :players="desk.players"
        :at
        :rank="dealing.cardKeys.rank.value"
        :current="ask ? ask.seat : dealing.seat.value"
        :concealed
        :shown="motion?.seat ?? dealing.shown.value"
        :motion
        @pick="(slot) => push(() => dealing.pick(slot))"
        @pick-seat="(seat) => push(() => dealing.pickSeat(seat))"
      />
    </template>
    <template #tabs><SeatTabs v-if="!ask" :dealing /></template>
    <BetsPad v-if="at.kind === 'bets'" :dealing />
    <StakePad v-else-if="at.kind === 'amount'" :dealing :at />
    <DecisionPad v-else-if="at.kind === 'decision'" :dealing :at />
    <AskPad v-else-if="ask" :asking :push />
    <div v-else-if="review" class="marked">
      <div class="box" role="status"><AnswerReview :answer="review" :only="position" /></div>
      <button @click="push(payFirst.advance)">
        {{ t(position + 1 < review.mistakes.length ? 'training.nextMistake' : 'training.seePayouts') }}
        <kbd>Space</kbd>
      </button>
    </div>
    <PayPad v-else-if="at.kind === 'pay'" :dealing />
    <div class="cards" :class="{ away: at.kind !== 'card' }">
      <CardPad
        :used
        :rank="dealing.cardKeys.rank.value"
        @pick="(card) => push(() => dealing.tapCard(card))"
      />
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
