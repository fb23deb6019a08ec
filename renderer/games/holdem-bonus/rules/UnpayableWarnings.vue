<script setup lang="ts">
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { unpayablePayouts } from '#core/games/holdem-bonus/play/unpayable.ts'
import { showAmount } from '#core/money/format.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ stakes: Stakes; rules: Rules }>()
</script>

<template>
  <p
    v-for="{ bet, stake, odds, payout } in unpayablePayouts(stakes, rules)"
    :key="`${bet} ${stake} ${odds}`"
    class="caution"
    role="status"
  >
    {{
      t('settings.unpayable', {
        bet: t(`bet.${bet}`),
        stake: showAmount(stake),
        odds,
        payout: showAmount(payout),
      })
    }}
  </p>
</template>
