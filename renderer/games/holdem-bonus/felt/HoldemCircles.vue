<script setup lang="ts">
import type { Bet } from '#core/games/holdem-bonus/play/bets.ts'
import { type Part, partOf } from '#core/games/holdem-bonus/play/paying.ts'
import type { Chip } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { ACTION_ON } from '#core/round/booking.ts'
import BetCircle from '#renderer/ui/felt/BetCircle.vue'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import { shortAmount } from '#renderer/ui/money/stake-face.ts'
import { emsOf } from '#renderer/ui/words/width.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import type { Circle } from './circles.ts'

defineProps<{
  circles: readonly Circle[]
  chips: readonly Chip[]
  pickable?: boolean
  /** The parts whose chips have been moved. */
  settled?: Readonly<Record<Part, boolean>>
}>()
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
      v-memo="[circle, chips, pickable, settled, language]"
      v-bind="tagOf(circle)"
      :name="t(`bet.${circle.bet}`)"
      :stake="circle.stake"
      :chips
      :ghost="circle.holds === 'ghost'"
      :unkeyed="circle.holds === 'unkeyed'"
      :typed="circle.typed"
      :current="circle.current"
      :mark="circle.mark"
      :settled="settled?.[partOf(circle.bet)]"
      :pickable
      :data-bet="circle.bet"
      :data-holds="circle.holds"
      @pick="$emit('pick', circle.bet)"
    />
  </div>
</template>

<style scoped>
.circles {
  display: grid;
  flex: none;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  justify-items: center;
  row-gap: 2px;
  width: min(var(--seat-width) - 7px, 3 * var(--circle) + 18px);
}

.circles > * {
  grid-column: span 2;
}

/* The two that are keyed as amounts keep their size in a narrow seat. */
.circles > :is([data-bet='bonus'], [data-bet='ante']) {
  --circle: 54px;

  grid-column: span 3;
  margin-inline: 6px;
}

[data-bet='bonus'] {
  justify-self: end;
}

[data-bet='ante'] {
  justify-self: start;
}
</style>
