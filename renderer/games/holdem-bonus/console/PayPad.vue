<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/ui/words/words.ts'
import { nameOfCardSlot } from '../felt/spots.ts'
import { putPayoutAway, walkBack, walkOn } from '../keying/moves/paying.ts'
import { differencesAhead, nextStop, stopBeside } from '../keying/state/pay-walk.ts'
import { type Stop, stopsOf } from '../keying/state/stops.ts'
import BetByBet from './BetByBet.vue'
import CirclesPad from './CirclesPad.vue'
import type { Dealing } from './dealing.ts'

/** The payout in hand, and under it the way on to whatever is next. Pay first puts its own in place of either. */
const { dealing, stop } = defineProps<{ dealing: Dealing; stop: Stop | null }>()

const { desk, state, round, tap } = dealing
const prompt = computed(() => round.value.prompt)
const result = computed(() => round.value.results.find(({ seat }) => seat === stop?.seat))
const next = computed(() => nextStop(state.value.walk, round.value))
const changed = computed(() => differencesAhead(state.value.walk, round.value).length > 0)
const canGoBack = computed(() => !!stopBeside(stopsOf(round.value), state.value.walk, round.value, -1))
const toKey = computed(() =>
  prompt.value.kind === 'circles' ? desk.felt.seats[prompt.value.seat] : undefined,
)

function wordNext({ seat, part }: Stop): string {
  if (changed.value) return t('table.nextChanged', { seat })
  if (part === 'bonus') return t('table.nextBonus', { seat })
  return t(stop?.part === 'bonus' ? 'table.nextMain' : 'table.nextPayout', { seat })
}
</script>

<template>
  <div class="pay-pad">
    <slot name="payout">
      <BetByBet
        v-if="stop && result"
        :result
        :part="stop.part"
        :stakes="desk.settings"
        :rules="desk.felt.rules"
      />
      <div v-else />
    </slot>
    <slot name="next">
      <div v-if="prompt.kind === 'pay' || next" class="walk">
        <button v-if="canGoBack" @click="tap(walkBack)">{{ t('table.previous') }} <kbd>←</kbd></button>
        <button v-if="next" class="primary" data-does="walk" data-test="next" @click="tap(walkOn)">
          {{ wordNext(next) }} <kbd>Space</kbd>
        </button>
        <p v-else class="soft" data-test="next">{{ t('table.lastPayout') }}</p>
      </div>
      <CirclesPad v-else-if="toKey" :dealing :facts="toKey" slim />
      <button v-else data-test="next" @click="tap(putPayoutAway)">
        {{ prompt.kind === 'card' ? t('table.nextUp', { what: nameOfCardSlot(prompt) }) : t('table.next') }}
      </button>
    </slot>
  </div>
</template>

<style scoped>
.pay-pad {
  display: grid;
  grid-template: minmax(0, 1fr) 46px / minmax(0, 1fr);
  gap: 4px;
}

.walk {
  display: flex;
  gap: 4px;
}

.walk > :last-child {
  flex: 1;
}

p {
  align-self: center;
  text-align: center;
}
</style>
