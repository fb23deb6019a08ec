<script setup lang="ts">
import { computed } from 'vue'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import { gameOf } from '#core/games/games.ts'
import { showAmount } from '#core/money/format.ts'
import { total } from '#core/money/money.ts'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'

const { filter } = defineProps<{ filter: HistoryFilter }>()

const { data, current } = useQuery('history.totals', () => filter)
const totals = computed(() => (current.value ? data.value : undefined))
const rounds = computed(() => totals.value?.reduce((count, each) => count + each.rounds, 0))
const banked = computed(() => totals.value?.filter(({ staked }) => staked !== '0') ?? [])

/** Practice chips are no unit's, and so add up across them. */
const seatNets = computed(() => {
  const nets =
    totals.value?.flatMap(({ currency, seatNet: amount }) => (amount ? [{ currency, amount }] : [])) ?? []
  const practice = filter.game && !gameOf(filter.game).banked
  return practice && nets.length > 0 ? [{ amount: total(nets.map(({ amount }) => amount)) }] : nets
})
</script>

<template>
  <dl class="figures grow" :class="{ soft: !totals }" data-test="totals">
    <div>
      <dt>{{ t('history.rounds') }}</dt>
      <dd>{{ rounds?.toLocaleString('en') ?? '…' }}</dd>
    </div>
    <template v-if="banked.length">
      <div>
        <dt>{{ t('history.staked') }}</dt>
        <dd v-for="{ staked, currency } in banked" :key="currency">{{ showAmount(staked, currency) }}</dd>
      </div>
      <div>
        <dt>{{ t('history.houseResult') }}</dt>
        <dd v-for="{ houseNet, currency } in banked" :key="currency">
          <SignedAmount :amount="houseNet" :currency />
        </dd>
      </div>
    </template>
    <div v-if="seatNets.length">
      <dt>{{ t('history.seatResult') }}</dt>
      <dd v-for="(net, index) in seatNets" :key="index"><SignedAmount v-bind="net" /></dd>
    </div>
  </dl>
</template>
