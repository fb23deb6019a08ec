<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import { MOVEMENT_KINDS, type MovementKind, type TrayCount } from '#core/books/tray.ts'
import { showAmount } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import ClosingDialog from './ClosingDialog.vue'
import CountDialog from './CountDialog.vue'
import HandoverNote from './HandoverNote.vue'
import OpenMispays from './OpenMispays.vue'
import TrayTable from './TrayTable.vue'

const router = useRouter()
const service = useService()
const { problem, run } = useAction()
const { data: report } = useQuery('shift.report', () => service.table.shift?.id)

const dialog = ref<'opening' | 'closing' | 'uncounted' | null>(null)
const reversing = shallowRef<Output<'shift.report'>['movements'][number]>()
const kind = useDraft<MovementKind>('movement kind', () => 'buy-in')
const amount = useDraft<Money | null>('movement amount', () => null)
const player = useDraft('movement player', () => '')

const inRound = computed(() => (service.begun ? t('refusal.books.round-in-progress') : ''))

async function move(): Promise<void> {
  await service.command('shift.move-chips', {
    kind: kind.value,
    amount: known(amount.value),
    player: player.value.trim() || null,
  })
  amount.value = null
  player.value = ''
}

async function close(count: TrayCount | null, note?: string): Promise<void> {
  const shift = known(service.table.shift).id
  await service.command('shift.close', { shift, count, note })
  await router.push(`/pit/reports/${shift}`)
}
</script>

<template>
  <div class="columns">
    <section class="box">
      <template v-if="report">
        <h2>
          {{
            t('pit.openSince', {
              shift: report.shift.id,
              time: showTime(report.shift.openedAt, 'short'),
              rounds: report.rounds,
            })
          }}
        </h2>
        <div class="row">
          <button @click="dialog = 'opening'">
            {{ t(report.counts.opening ? 'pit.recount' : 'pit.countOpening') }}
          </button>
          <button class="primary" @click="dialog = 'closing'">{{ t('pit.countAndClose') }}</button>
          <button @click="dialog = 'uncounted'">{{ t('pit.closeUncounted') }}</button>
          <RouterLink class="button" :to="`/pit/reports/${report.shift.id}`">{{
            t('pit.report')
          }}</RouterLink>
        </div>
        <p v-if="Number(report.tray.expected) < 0" class="caution">{{ t('pit.belowZero') }}</p>
        <HandoverNote class="caution" :handover="report.handover" :currency="report.settings.currency" />
        <TrayTable :figures="report.tray" :currency="report.settings.currency" blind />
      </template>
      <template v-else>
        <h2>{{ t('pit.noShift') }}</h2>
        <p class="soft">{{ t('pit.opensItself') }}</p>
        <div class="row">
          <button class="primary" @click="dialog = 'opening'">{{ t('pit.openShift') }}</button>
        </div>
      </template>
    </section>
    <section class="box">
      <h2>{{ t('pit.movements') }}</h2>
      <form class="fields" @submit.prevent="run(move)">
        <ChoiceField
          v-model="kind"
          :label="t('pit.movement')"
          :options="MOVEMENT_KINDS"
          :word="(each) => t(`movement.${each}`)"
        />
        <AmountField v-model="amount" :label="t('common.amount')" required />
        <NameField v-model="player" class="player" :label="t('pit.nameOptional')" offer="players" />
        <button class="primary">{{ t('common.record') }}</button>
      </form>
      <p class="soft">{{ t(`pit.means.${kind}`) }}</p>
      <ProblemNote :text="problem" />
      <table v-if="report?.movements.length">
        <tbody>
          <tr v-for="each in report.movements.toReversed()" :key="each.id">
            <td class="when">{{ showTime(each.at, 'clock') }}</td>
            <td>
              {{ t(`movement.${each.kind}`) }} {{ each.player }}
              <span v-if="each.by" class="soft">({{ t('pit.signedBy', { name: each.by }) }})</span>
            </td>
            <td class="number">{{ showAmount(each.amount, report.settings.currency) }}</td>
            <td class="number">
              <span v-if="each.reversed || each.amount < 0" class="tag">{{
                t(each.reversed ? 'pit.reversed' : 'pit.reversal')
              }}</span>
              <button v-else class="quiet" @click="reversing = each">
                {{ t('pit.reverse') }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
  <OpenMispays />
  <CountDialog
    v-if="dialog === 'opening'"
    :title="t('pit.countOpening')"
    :action="t('common.record')"
    :refusal="report?.counts.opening ? '' : inRound"
    :settings="service.table.settings"
    :earlier="report?.counts.opening"
    :save="(count) => service.command('shift.count-opening', count)"
    @close="dialog = null"
  >
    <p v-if="report?.booked && !report.counts.opening" class="caution">{{ t('pit.lateCount') }}</p>
  </CountDialog>
  <ClosingDialog
    v-if="dialog === 'closing' && report"
    :report
    :refusal="inRound"
    :save="close"
    @close="dialog = null"
  />
  <FormDialog
    v-if="dialog === 'uncounted'"
    :title="t('pit.closeUncounted')"
    :action="t('pit.closeShift')"
    :submit="() => close(null)"
    :disabled="!!inRound"
    @close="dialog = null"
  >
    <p v-if="inRound" class="caution" role="status">{{ inRound }}</p>
    <p v-else>{{ t('pit.uncountedMeans') }}</p>
  </FormDialog>
  <FormDialog
    v-if="reversing"
    :title="
      t('pit.reverseWhat', {
        movement: t(`movement.${reversing.kind}`),
        amount: showAmount(reversing.amount, report?.settings.currency),
      })
    "
    :action="t('pit.reverse')"
    :submit="() => service.command('shift.reverse-movement', reversing!.id)"
    danger
    @close="reversing = undefined"
  >
    <p v-if="reversing.player">
      <b>{{ reversing.player }}</b>
    </p>
    <p>{{ t('pit.reverseMeans') }}</p>
  </FormDialog>
</template>

<style scoped>
.fields {
  --field: 130px;
}

.player {
  grid-column: 1 / -1;
}
</style>
