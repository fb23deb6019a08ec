<script setup lang="ts">
import { computed } from 'vue'
import { wordOption } from '#locales/records/training.ts'
import { REMEDY_KEY } from '#renderer/ui/desk/answer-key.ts'
import AskPad from '#renderer/ui/questions/AskPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import { putPayoutAway } from '../keying/moves/paying.ts'
import { onToCall } from '../keying/pay-first-keys.ts'
import { callUp, seeVerdict, verdictUp } from '../keying/state/pay-first.ts'
import CallVerdict from './CallVerdict.vue'
import type { Dealing } from './dealing.ts'
import type { PayFirst } from './pay-first.ts'
import PayPad from './PayPad.vue'

/** The call to make. Or else the last one's verdict or its payout, and under it the way on. */
const { dealing, payFirst } = defineProps<{ dealing: Dealing; payFirst: PayFirst }>()

const { desk, state, round, stop, make, tap } = dealing
const { asking, marked } = payFirst
const { push } = desk.queue
const verdict = computed(() => verdictUp(state.value, round.value))
const call = computed(() => round.value.call)
const nextCall = computed(() => (call.value ? t('table.nextUp', { what: asking.title }) : ''))

function choose(option: string): void {
  push(() => make(putPayoutAway).then(() => asking.choose(option)))
}
</script>

<template>
  <AskPad v-if="callUp(state, round)" :asking :push />
  <PayPad v-else :dealing :stop>
    <template #payout><CallVerdict v-if="verdict && marked" :marked /></template>
    <template #next>
      <button v-if="verdict && !verdict.right" class="primary" data-test="next" @click="tap(seeVerdict)">
        {{ t('training.seePayout') }} <kbd>{{ REMEDY_KEY }}</kbd>
      </button>
      <div v-else-if="call?.name === 'bonus-motion'" class="next-call">
        <b data-test="next">{{ nextCall }}</b>
        <button v-for="(option, index) in call.options" :key="option" @click="choose(option)">
          {{ wordOption(t, call, option) }} <kbd>{{ index + 1 }}</kbd>
        </button>
      </div>
      <button v-else-if="call" data-test="next" @click="tap(onToCall)">
        {{ nextCall }} <kbd>Space</kbd>
      </button>
    </template>
  </PayPad>
</template>

<style scoped>
.next-call {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 120px 120px;
  gap: 4px;
}

b {
  align-self: center;
  color: var(--gold);
}
</style>
