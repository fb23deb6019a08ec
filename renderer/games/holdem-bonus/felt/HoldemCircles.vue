<script setup lang="ts">
import type { Bet } from '#core/games/holdem-bonus/play/bets.ts'
import { partOf } from '#core/games/holdem-bonus/play/paying.ts'
import type { Chip } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { ACTION_ON } from '#core/round/booking.ts'
import BetCircle from '#renderer/ui/felt/BetCircle.vue'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import { shortAmount } from '#renderer/ui/money/stake-face.ts'
import { emsOf } from '#renderer/ui/words/width.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import type { Circle } from './circles.ts'

defineProps<{ circles: readonly Circle[]; chips: readonly Chip[]; pickable?: boolean }>()
defineEmits<{ pick: [bet: Bet] }>()

/** The widest tag that stays clear of its neighbours, in ems. The Bonus has fewer of them. */
const WIDEST_TAG = { bonus: 4.6, main: 3.9 }

function tagOf({ bet, holds, ending }: Circle): { tag?: string; tagInFull?: string; tone?: Tone } {
  if (holds === 'check') return { tag: t('decision.check').toLowerCase() }
  if (!ending) return {}
  const tone = ACTION_ON[ending.result]
  const verb = t(`action.${tone}`).toLowerCase()
  if (tone !== 'pay') return { tone, tag: verb }
  // Where the amount is too long, the banner below has it.
  const amount = `+${shortAmount(ending.net, language.value)}`
  const tagInFull = t('motion.pay', { amount: showAmount(ending.net) })
  return { tone, tag: emsOf(amount) <= WIDEST_TAG[partOf(bet)] ? amount : verb, tagInFull }
}
</script>

<template>
  <div class="circles">
    <BetCircle
      v-for="circle in circles"
      :key="circle.bet"
      v-memo="[circle, chips, pickable, language]"
      :circle="{ ...circle, ...tagOf(circle), name: t(`bet.${circle.bet}`) }"
      :chips
      :pickable
      @pick="$emit('pick', circle.bet)"
    />
  </div>
</template>

<style scoped>
.circles {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: space-around;
  row-gap: 2px;
  width: min(var(--seat-width) - 7px, 3 * var(--circle) + 18px);
}

/*
 * The two that are keyed as amounts keep their size in a narrow seat. With its margins each is just under half
 * of the top row: a whole half could be rounded up, and wrap.
 */
.circles > [data-bet='bonus'] {
  --circle: 54px;

  margin-inline: calc(49.9% - 60px) 6px;
}

.circles > [data-bet='ante'] {
  --circle: 54px;

  margin-inline: 6px calc(49.9% - 60px);
}
</style>
