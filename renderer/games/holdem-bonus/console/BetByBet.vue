<script setup lang="ts">
import { computed } from 'vue'
import { bonusOdds } from '#core/games/holdem-bonus/play/bonus.ts'
import { isTakenAtFold, partOf } from '#core/games/holdem-bonus/play/paying.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import type { SettledBet, SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { showAmount } from '#core/money/format.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { ACTION_ON } from '#core/round/booking.ts'
import FitText from '#renderer/ui/controls/FitText.vue'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Stop } from '../keying/state/stops.ts'

/** The seat in hand, large. A dealer pays beside each stack, so each bet has its own chips. */
const { result, part, stakes, rules } = defineProps<{
  result: SettledSeat
  part: Stop['part']
  stakes: Stakes
  rules: Rules
}>()

/** The narrowest that the pad gets, less its margins. */
const ROOM = 570
/** A lone bet as wide as the pad would pass for a button. */
const WIDEST = 420

function noteOn({ bet, result: ending, reason }: SettledBet): string {
  if (bet === 'bonus' && result.line)
    return `${t(`line.${result.line}`)} · ${t('common.odds', { odds: bonusOdds(result.line, rules) })}`
  if (reason === 'no-bonus-line') return t('table.noBonusHand')
  if (reason === 'fold' && bet === 'ante') return t('outcome.fold')
  return ending === 'win' ? '' : t(`table.noChips.${ACTION_ON[ending]}`)
}

const columns = computed(() =>
  result.bets
    .filter(({ bet }) => part === 'all' || partOf(bet) === part)
    .toSorted((one, other) => Number(other.bet === 'bonus') - Number(one.bet === 'bonus'))
    .map((each) => {
      const action = isTakenAtFold(result, partOf(each.bet)) ? 'taken' : ACTION_ON[each.result]
      return {
        ...each,
        action,
        heading: `${t(`bet.${each.bet}`)} ${showAmount(each.stake)}`,
        note: noteOn(each),
        order:
          action === 'pay'
            ? t('motion.pay', { amount: showAmount(each.net) })
            : action === 'taken'
              ? t('table.alreadyTaken')
              : t(`action.${action}`),
      }
    }),
)
const room = computed(() => Math.min(ROOM / columns.value.length, WIDEST) - 4)
</script>

<template>
  <div class="bets" data-test="bet-by-bet" :style="`--room: ${room}px`">
    <div v-for="column in columns" :key="column.bet" class="bet" :data-paying="column.bet">
      <FitText class="heading" :text="column.heading" :size="17" />
      <div class="chips">
        <ChipCut
          v-if="column.action === 'pay'"
          :amount="column.net"
          :chips="stakes.chips"
          :size="column.note ? 44 : 56"
          :within="room - 4"
          data-test="cut"
        />
        <small v-if="column.note" class="soft">{{ column.note }}</small>
      </div>
      <div class="order" :class="column.action">
        <FitText :text="`${column.order.toUpperCase()} `" :size="21">{{ column.order }}</FitText>
      </div>
    </div>
  </div>
</template>

<style scoped>
.bets {
  display: grid;
  grid-auto-columns: minmax(0, 420px);
  grid-auto-flow: column;
  justify-content: center;
  gap: 4px;
}

.bet {
  contain: strict;
  display: grid;
  grid-template: 24px minmax(0, 1fr) 32px / minmax(0, 1fr);
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface);
  text-align: center;
}

.heading {
  align-self: end;
  font-weight: 600;
}

.chips {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 2px;
  padding: 0 3px;
}

small {
  font-size: 13px;
  line-height: 1.1;
}

.chips > * + small {
  font-size: 11px;
}

.order {
  display: grid;
  place-content: center;
  background: var(--push-fill);
  font-weight: 800;
  text-transform: uppercase;
}

.pay {
  background: var(--pay);
  color: #06210f;
}

.take {
  background: var(--take-fill);
  color: #fff;
}

.refund {
  background: #2c5a8c;
}

.taken {
  background: none;
  color: var(--soft);
  text-transform: none;
}
</style>
