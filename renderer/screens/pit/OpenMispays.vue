<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { isSameBet } from '#core/books/mispays.ts'
import { wordMispay } from '#locales/records/activity.ts'
import { wordOwed } from '#locales/wording/money.ts'
import { labelled, wordCode } from '#locales/wording/text.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

type OpenMispay = Output<'history.open-mispays'>[number]

const service = useService()
const { data: open } = useQuery('history.open-mispays', () => null)
const picked = shallowRef<OpenMispay>()

// Another window may change the mispay, or settle it, while its dialog is open.
watch(open, (now) => {
  const was = picked.value
  picked.value = was && now?.find((each) => each.round === was.round && isSameBet(each, was))
})

function makeGood({ round, seat, bet, paid }: OpenMispay): Promise<unknown> {
  return service.command('round.mispay', { round, seat, bet, paid, madeGood: true })
}

function wordWho({ bet, player, dealer }: OpenMispay): string {
  return [player, wordCode(t, 'bet', bet), dealer && labelled(t, t('common.dealer'), dealer)]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <section v-if="open" class="box" data-test="open-mispays">
    <h2>{{ t('mispay.open') }}</h2>
    <table v-if="open.length">
      <tbody>
        <tr v-for="each in open" :key="`${each.round} ${each.seat} ${each.bet}`">
          <td class="when">
            <RouterLink :to="{ path: `/history/${each.round}`, query: { seat: each.seat } }">{{
              t('common.round', { round: each.round })
            }}</RouterLink>
          </td>
          <td>
            <p>{{ wordOwed(t, each.seat, each.owed, each.currency) }}</p>
            <p class="soft">{{ wordWho(each) }}</p>
          </td>
          <td class="number">
            <button @click="picked = each">{{ t('mispay.makeGood') }}</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft">{{ t('mispay.noneOpen') }}</p>
    <FormDialog
      v-if="picked"
      :title="labelled(t, t('common.round', { round: picked.round }), t('mispay.makeGood'))"
      :action="t('common.record')"
      :submit="() => makeGood(picked!)"
      :disabled="picked.inOtherUnit"
      @close="picked = undefined"
    >
      <p>{{ wordMispay(t, picked) }}</p>
      <p class="caution">{{ wordOwed(t, picked.seat, picked.owed, picked.currency) }}</p>
      <p class="soft">{{ t(picked.inOtherUnit ? 'refusal.books.other-unit' : 'mispay.moveFirst') }}</p>
    </FormDialog>
  </section>
</template>
