<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { trayBooks, type TrayCount } from '#core/books/tray.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { total, unsigned } from '#core/money/money.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import CountDialog from './CountDialog.vue'
import TrayTable from './TrayTable.vue'

/** A blind count: the tray is counted, and only then set against the books. */
const { report, refusal } = defineProps<{
  report: Output<'shift.report'>
  refusal: string
  save: (count: TrayCount, note?: string) => unknown
}>()
const emit = defineEmits<{ close: [] }>()

const service = useService()
const { data: mispays } = useQuery('history.open-mispays', () => null)
const last = report.blindCounts.at(-1)
// A count from before the last round is of another tray.
const count = shallowRef(last && last.at >= (service.table.shift?.lastActive ?? 0) ? last.chips : null)
const recorded = ref(false)
const note = ref('')

const figures = computed(() => ({ ...report.tray, counted: total([valueOfStacks(count.value ?? [])]) }))
const variance = computed(() => trayBooks(figures.value).variance)
const differs = computed(() => variance.value !== null && variance.value !== '0')
const verdict = computed(() => {
  if (variance.value === null) return t('pit.noOpening')
  const amount = showAmount(unsigned(variance.value), report.settings.currency)
  return t(!differs.value ? 'pit.balances' : Number(variance.value) > 0 ? 'pit.over' : 'pit.short', {
    amount,
  })
})

async function record(counted: TrayCount): Promise<void> {
  await service.command('shift.count-closing', { shift: report.shift.id, count: counted })
  count.value = counted
  recorded.value = true
}
</script>

<template>
  <FormDialog
    v-if="recorded && count"
    :title="t('pit.countAndClose')"
    :action="t('pit.closeShift')"
    :submit="() => save(count!, (differs && note.trim()) || undefined)"
    :disabled="!!refusal"
    :width="differs ? 820 : 480"
    @close="emit('close')"
  >
    <div :class="differs ? 'both' : 'stack'">
      <TrayTable :figures :currency="report.settings.currency" />
      <div class="stack">
        <p :class="{ caution: differs || refusal }" role="status">
          <b>{{ refusal || verdict }}</b>
        </p>
        <p v-if="mispays?.length" class="caution" data-test="still-owed">
          {{ t('pit.owedAfterCount', { count: mispays.length }) }}
        </p>
        <label v-if="differs" class="field"
          >{{ t('pit.varianceNote') }}<textarea v-model="note" rows="5" maxlength="500" />
        </label>
        <button type="button" @click="recorded = false">{{ t('pit.countAgain') }}</button>
      </div>
    </div>
  </FormDialog>
  <CountDialog
    v-else
    :title="t('pit.countAndClose')"
    :action="t('pit.recordCount')"
    :refusal
    :settings="report.settings"
    :earlier="count"
    :save="record"
    @close="recorded || emit('close')"
  >
    <p class="soft">{{ t('pit.blind') }}</p>
    <p v-if="mispays?.length" class="caution" data-test="still-owed">
      {{ t('pit.owedBeforeCount', { count: mispays.length }) }}
    </p>
  </CountDialog>
</template>

<style scoped>
.both {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: 32px;
}
</style>
