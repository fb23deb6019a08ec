<script setup lang="ts">
import { computed } from 'vue'
import { cutChips } from '#core/money/cut.ts'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'
import { walk } from '../keying/moves.ts'
import { positionOf } from '../keying/pay-walk.ts'
import type { Dealing } from './dealing.ts'

const { dealing } = defineProps<{ dealing: Dealing }>()

const { state, round, tap } = dealing
const motions = computed(() => round.value.motions)
const position = computed(() => positionOf(motions.value, state.value.stop))
const motion = computed(() => motions.value[position.value])
/** A dealer pays beside each stack, so the cut is also given bet by bet. */
const winning = computed(() => {
  const result = round.value.results.find(({ seat }) => seat === motion.value?.seat)
  return motion.value?.part === 'main'
    ? (result?.bets.filter(({ bet, net }) => bet !== 'bonus' && net > 0) ?? [])
    : []
})
const fitsByBet = computed(() => {
  const cuts = winning.value.map(({ net }) => cutChips(net, dealing.desk.settings.chips))
  return (
    cuts.length > 1 &&
    cuts.every(({ short }) => short === 0) &&
    cuts.flatMap(({ stacks }) => stacks).length <= 8
  )
})
</script>

<template>
  <div v-if="motion" class="pay-pad">
    <div class="chips">
      <ChipCut
        v-if="motion.action === 'pay'"
        :amount="motion.amount"
        :chips="dealing.desk.settings.chips"
        :size="58"
        :within="560"
        data-test="cut"
      />
      <p v-else class="soft">{{ t(`table.noChips.${motion.action}`) }}</p>
      <div v-if="fitsByBet" class="by-bet">
        <span v-for="{ bet, net } in winning" :key="bet"
          >{{ t(`bet.${bet}`) }} <ChipCut :amount="net" :chips="dealing.desk.settings.chips" :size="30"
        /></span>
      </div>
    </div>
    <div class="walk" data-repeats>
      <button :disabled="position === 0" @click="tap(walk(-1))">
        {{ t('table.previous') }} <kbd>←</kbd>
      </button>
      <span class="soft">{{ position + 1 }} / {{ motions.length }}</span>
      <button :disabled="position === motions.length - 1" @click="tap(walk(1))">
        {{ t('table.next') }} <kbd>Space</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.pay-pad {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: 4px;
}

.chips {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  overflow: hidden;
  padding: 0 12px;
  border-radius: var(--radius);
  background: var(--surface);
  font-size: 19px;
}

.by-bet {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px 18px;
  color: var(--soft);
  font-size: 13px;
}

.walk {
  display: grid;
  grid-template-columns: 1fr 90px 1fr;
  align-items: center;
  text-align: center;
}
</style>
