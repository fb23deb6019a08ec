<script setup lang="ts">
import { fiveCards } from '#core/cards/hand.ts'
import type { Due } from '#core/games/holdem-bonus/payout-sheet/check-round.ts'
import { motionOf } from '#core/games/holdem-bonus/play/paying.ts'
import { showAmount } from '#core/money/format.ts'
import { wordWhy } from '#locales/games/holdem-bonus/result.ts'
import { wordNet } from '#locales/wording/money.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'

/** What each of a seat's bets was due, and why. */
defineProps<{ due: Due }>()
</script>

<template>
  <div v-if="due.seat.showdown" class="hands">
    <span class="soft">{{ t('verify.player') }}</span>
    <CardRow :cards="fiveCards(due.seat.showdown.player)" />
    <span class="soft">{{ t('common.dealer') }}</span>
    <CardRow :cards="fiveCards(due.seat.showdown.dealer)" />
  </div>
  <dl class="figures">
    <div v-for="{ bet, stake, net, result } in due.seat.bets" :key="bet">
      <dt>{{ t(`bet.${bet}`) }} {{ showAmount(stake) }}</dt>
      <dd :class="{ gain: net > 0, loss: net < 0 }">
        {{ result === 'void' ? t('motion.refund', { amount: showAmount(stake) }) : wordNet(t, net) }}
      </dd>
    </div>
  </dl>
  <p>
    {{ wordWhy(t, due.seat, 'main', due.rules) }}
    <template v-if="motionOf(due.seat, 'bonus') && !['void', 'muck'].includes(due.seat.outcome)">{{
      wordWhy(t, due.seat, 'bonus', due.rules)
    }}</template>
  </p>
</template>

<style scoped>
.hands {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 6px 12px;
}

.figures {
  gap: 6px 20px;
}

.figures dd {
  font-size: 1.1em;
}
</style>
