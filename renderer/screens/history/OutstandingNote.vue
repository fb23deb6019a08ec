<script setup lang="ts">
import { computed } from 'vue'
import { differences } from '#core/books/differences.ts'
import { showAmount } from '#core/money/format.ts'
import { magnitude } from '#core/money/money.ts'
import { wordMispay } from '#locales/records/activity.ts'
import { wordLateStakes } from '#locales/records/late-stakes.ts'
import { labelled, listed } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { RoundDetail } from './timeline.ts'

/** The table below shows the round as it now stands. This says which chips that moves. */
const { round } = defineProps<{ round: RoundDetail }>()

const lines = computed(() => {
  const last = round.versions.findLastIndex(({ kind }) => kind === 'correction')
  const owed = differences(round.versions[last - 1]?.seats ?? [], round.versions[last]?.seats ?? []).map(
    ({ seat, owed: amount }) => {
      const action = t(amount > 0 ? 'correct.pay' : 'correct.recover', {
        amount: showAmount(magnitude(amount), round.currency),
      })
      return labelled(t, t('common.seat', { seat }), action)
    },
  )
  const corrected = last > 0 ? [`${t('mark.corrected')} — ${listed(t, owed) || t('correct.noMoney')}`] : []
  const late = wordLateStakes(t, round.lateStakes).map((line) => `${t('mark.late-stake')} — ${line}`)
  return [...late, ...corrected, ...round.openMispays.map((mispay) => wordMispay(t, mispay))]
})
</script>

<template>
  <div v-if="lines.length" class="caution" role="status">
    <p v-for="line in lines" :key="line">
      <b>{{ line }}</b>
    </p>
  </div>
</template>
