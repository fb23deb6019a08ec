<script setup lang="ts">
import { computed } from 'vue'
import { known } from '#core/base/invariant.ts'
import { stakesOf } from '#core/games/holdem-bonus/play/felt.ts'
import type { Finding } from '#core/games/holdem-bonus/play/inquiry.ts'
import { BY_DECISIONS } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { showAmount } from '#core/money/format.ts'
import { sum } from '#core/money/money.ts'
import { wordRuling } from '#locales/games/holdem-bonus/rulings.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'

/** The ruling, and what goes back to each seat that it voids. */
const { desk, finding } = defineProps<{ desk: Desk<'holdem-bonus'>; finding: Finding }>()

const felt = computed(() => feltOf({ rules: desk.felt.rules, steps: [...desk.steps, finding.decisions] }))

const refunds = computed(() =>
  rulingOn(felt.value, finding.report).voids.map((seat) => {
    const stakes = stakesOf(known(felt.value.seats[seat]))
    const amount = showAmount(sum(stakes.map(({ stake }) => stake)), desk.settings.currency)
    return { seat, amount, bets: stakes.map(({ bet }) => t(`bet.${bet}`)).join(' + ') }
  }),
)

const goesByEntries = computed(
  () => !finding.report.during && BY_DECISIONS.some((kind) => kind === finding.report.kind),
)
</script>

<template>
  <div class="caution" role="status" data-test="ruling">
    <b>{{ wordRuling(t, felt, finding.report, desk.settings.currency) }}</b>
    <ul v-if="refunds.length">
      <li v-for="{ seat, amount, bets } in refunds" :key="seat">
        {{ t('ruling.refund', { seat, amount }) }} <small>{{ bets }}</small>
      </li>
    </ul>
  </div>
  <p v-if="goesByEntries" class="soft">{{ t('ruling.keyFirst') }}</p>
</template>

<style scoped>
.caution {
  padding: 12px 16px;
}

b {
  font-size: 22px;
  line-height: 1.25;
}

ul {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px 16px;
  margin: 8px 0 0;
  padding: 0;
  font-size: 19px;
  line-height: 1.2;
  list-style: none;
}

small {
  display: block;
  font-size: 13px;
}

p {
  font-size: 14px;
}
</style>
