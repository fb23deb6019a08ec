<script setup lang="ts">
import { computed } from 'vue'
import { wordAsk, wordOption } from '#locales/records/training.ts'
import { REMEDY_KEY } from '#renderer/ui/desk/answer-key.ts'
import AskPad from '#renderer/ui/questions/AskPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import { nameOfCardSlot } from '../felt/spots.ts'
import { putPayoutAway, walkOn } from '../keying/moves/paying.ts'
import { onToCall } from '../keying/pay-first-keys.ts'
import { callUp, seeVerdict, verdictUp } from '../keying/state/pay-first.ts'
import { nextStop } from '../keying/state/pay-walk.ts'
import BetByBet from './BetByBet.vue'
import CirclesPad from './CirclesPad.vue'
import type { Dealing } from './dealing.ts'
import type { PayFirst } from './pay-first.ts'
import CallVerdict from './CallVerdict.vue'

/** The call to make. Or else the last one's verdict or its payout, and under it the way on. */
const { dealing, payFirst } = defineProps<{ dealing: Dealing; payFirst: PayFirst }>()

const { desk, state, round, stop, make, tap } = dealing
const { asking, marked } = payFirst
const { push } = desk.queue
const verdict = computed(() => verdictUp(state.value, round.value))
const result = computed(() => round.value.results.find(({ seat }) => seat === stop.value?.seat))
const call = computed(() => round.value.call)
const nextCall = computed(() => {
  const question = asking.question()
  return call.value && question ? t('table.nextUp', { what: wordAsk(t, call.value, question) }) : ''
})
const prompt = computed(() => round.value.prompt)
const toKey = computed(() =>
  prompt.value.kind === 'circles' ? desk.felt.seats[prompt.value.seat] : undefined,
)
const next = computed(() => nextStop(state.value.walk, round.value))

function choose(option: string): void {
  push(() => make(putPayoutAway).then(() => asking.choose(option)))
}
</script>

<template>
  <AskPad v-if="callUp(state, round)" :asking :push />
  <div v-else class="called">
    <CallVerdict v-if="verdict && marked" :marked />
    <BetByBet
      v-else-if="stop && result"
      :result
      :part="stop.part"
      :stakes="desk.settings"
      :rules="desk.felt.rules"
    />
    <div v-else />
    <button v-if="verdict && !verdict.right" class="primary" data-test="next" @click="tap(seeVerdict)">
      {{ t('training.seePayout') }} <kbd>{{ REMEDY_KEY }}</kbd>
    </button>
    <div v-else-if="call?.name === 'bonus-motion'" class="next-call">
      <b data-test="next">{{ nextCall }}</b>
      <button v-for="(option, index) in call.options" :key="option" @click="choose(option)">
        {{ wordOption(t, call, option) }} <kbd>{{ index + 1 }}</kbd>
      </button>
    </div>
    <button v-else-if="call" data-test="next" @click="tap(onToCall)">{{ nextCall }} <kbd>Space</kbd></button>
    <button v-else-if="next" class="primary" data-test="next" @click="tap(walkOn)">
      {{ t('table.nextPayout', { seat: next.seat }) }} <kbd>Space</kbd>
    </button>
    <CirclesPad v-else-if="toKey" :dealing :facts="toKey" slim />
    <p v-else-if="prompt.kind === 'pay'" class="soft" data-test="next">{{ t('table.lastPayout') }}</p>
    <button v-else data-test="next" @click="tap(putPayoutAway)">
      {{ prompt.kind === 'card' ? t('table.nextUp', { what: nameOfCardSlot(prompt) }) : t('table.next') }}
    </button>
  </div>
</template>

<style scoped>
.called {
  display: grid;
  grid-template: minmax(0, 1fr) 46px / minmax(0, 1fr);
  gap: 4px;
}

.next-call {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 120px 120px;
  gap: 4px;
}

b,
p {
  align-self: center;
}

b {
  color: var(--gold);
}

p {
  text-align: center;
}
</style>
