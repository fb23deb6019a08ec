<script setup lang="ts">
import { computed } from 'vue'
import { movedBy } from '#core/books/differences.ts'
import { owedOn } from '#core/books/mispays.ts'
import { showAmount } from '#core/money/format.ts'
import { magnitude } from '#core/money/money.ts'
import { wordMispay } from '#locales/records/activity.ts'
import { wordLateStakes } from '#locales/records/late-stakes.ts'
import { wordOwed } from '#locales/wording/money.ts'
import { labelled, listed, sentences } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { RoundDetail } from './timeline.ts'

/** The table below shows the round as it now stands. This says which chips that moves. */
const { round } = defineProps<{ round: RoundDetail }>()

const lines = computed(() => {
  const last = round.versions.findLastIndex(({ kind }) => kind === 'correction')
  const owed = movedBy(last + 1, round).map(({ seat, owed: amount }) => {
    const action = t(amount > 0 ? 'correct.pay' : 'correct.recover', {
      amount: showAmount(magnitude(amount), round.currency),
    })
    return labelled(t, t('common.seat', { seat }), action)
  })
  const corrected = last > 0 ? [`${t('mark.corrected')} — ${listed(t, owed) || t('correct.noMoney')}`] : []
  const open = round.openMispays.map((mispay) =>
    sentences(t, [wordMispay(t, mispay), wordOwed(t, mispay.seat, owedOn(mispay), round.currency)]),
  )
  const late = wordLateStakes(t, round.lateStakes).map((line) => `${t('mark.late-stake')} — ${line}`)
  return [...late, ...corrected, ...open]
})
</script>

<template>
  <div v-if="lines.length" class="caution" role="status">
    <p v-for="line in lines" :key="line">
      <b>{{ line }}</b>
    </p>
  </div>
</template>
