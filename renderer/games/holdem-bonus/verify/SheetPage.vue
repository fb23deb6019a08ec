<script setup lang="ts">
import { hashKey } from '@tanstack/vue-query'
import { computed, ref } from 'vue'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import type { Language } from '#core/device/preferences.ts'
import { MAX_SHEET_BYTES } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { parseRules, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { showSigned } from '#core/money/format.ts'
import { FIGURE_HEADINGS, wordCheckedRow, wordRemarks } from '#locales/games/holdem-bonus/payout-sheet.ts'
import FileButton from '#renderer/ui/controls/FileButton.vue'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import RulesChoice from '#renderer/ui/rules/RulesChoice.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { download, withUpload } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import HoldemRulesForm from '../rules/HoldemRulesForm.vue'

type Checked = Output<'verify.sheet'> & { file: File; rules: Rules; language: Language }

const job = useJob()
const rules = useDraft('sheet rules', () => parseRules(useService().table.settings.rules['holdem-bonus']))
const result = useDraft<Checked | null>('sheet', () => null)
const stale = computed(() => hashKey([result.value?.rules]) !== hashKey([rules.value]))
const hasTabs = computed(() => result.value?.rows[0]?.tab !== undefined)
const over = ref(false)

async function verify(file: File, under: Rules): Promise<Checked> {
  const input = { rules: under, language: language.value }
  const found = await withUpload(file, (ticket) => job.call('verify.sheet', { ...input, file: ticket }))
  return { ...found, ...input, file }
}

function check(file: File | undefined): void {
  over.value = false
  if (!file) return
  void job.run(async () => {
    result.value = null
    if (file.size > MAX_SHEET_BYTES) refuse('bad-sheet.too-large', { limit: MAX_SHEET_BYTES / 2 ** 20 })
    result.value = await verify(file, parseRules(rules.value))
  })
}

/** The report is worded during the check, so a switch of language since then needs another. */
async function saveReport(): Promise<void> {
  const shown = known(result.value)
  if (shown.language !== language.value) result.value = await verify(shown.file, shown.rules)
  await download(known(result.value).report, 'verification.csv', { keep: true })
}

async function saveTemplate(): Promise<void> {
  await download(await job.call('verify.template', language.value), 'payout-sheet.csv')
}
</script>

<template>
  <div
    class="stack sheet"
    @dragover.prevent="over = true"
    @dragleave="over = false"
    @drop.prevent="check($event.dataTransfer?.files[0])"
  >
    <section class="box drop" :class="{ over }" data-test="drop">
      <h2>{{ t('verify.drop') }}</h2>
      <p class="soft">{{ t('verify.columns') }}</p>
      <div class="row">
        <FileButton accept=".csv,.tsv,.txt,.xlsx" primary @pick="check">{{ t('verify.choose') }}</FileButton>
        <button @click="job.run(saveTemplate)">{{ t('verify.template') }}</button>
      </div>
      <RulesChoice game="holdem-bonus" :rules><HoldemRulesForm v-model="rules" /></RulesChoice>
      <JobStatus :job />
    </section>
    <section v-if="result" class="box">
      <div class="row">
        <h2 class="grow" aria-live="polite">
          {{ result.file.name }} ·
          {{
            t('verify.summary', {
              checked: result.checked,
              wrong: result.wrong,
              unreadable: result.unreadable,
            })
          }}
        </h2>
        <button @click="job.run(saveReport)">
          {{ t('verify.saveReport') }}
        </button>
      </div>
      <div v-if="stale" class="caution row">
        <p class="grow">{{ t('verify.rulesChanged') }}</p>
        <button @click="check(result.file)">{{ t('verify.checkAgain') }}</button>
      </div>
      <p v-for="remark in wordRemarks(t, result.remarks)" :key="remark" class="caution">{{ remark }}</p>
      <table>
        <thead>
          <tr>
            <th v-if="hasTabs">{{ t('verify.tab') }}</th>
            <th v-for="key in FIGURE_HEADINGS" :key class="number">
              {{ t(key) }}
            </th>
            <th>{{ t('verify.finding') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="row in result.rows"
            :key="`${row.tab} ${row.row}`"
            :class="{ wrong: row.isWrong, unreadable: row.refusal }"
          >
            <td v-if="hasTabs" class="tab">{{ row.tab }}</td>
            <td
              v-for="(cell, index) in [row.row, row.round.slice(0, 24), row.seat]"
              :key="index"
              class="number"
            >
              {{ cell }}
            </td>
            <td
              v-for="(amount, index) in [row.paid, row.due?.seat.net, row.difference || undefined]"
              :key="index"
              class="number"
            >
              {{ amount === undefined ? '' : showSigned(amount) }}
            </td>
            <td class="finding">{{ wordCheckedRow(t, row) }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="result.rows.length < result.checked + result.unreadable" class="soft">
        {{ t('verify.shown', { count: result.rows.length }) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.sheet {
  min-height: 70vh;
}

.drop {
  border: 2px dashed var(--line);
}

.over {
  border-color: var(--gold);
}

.tab {
  white-space: nowrap;
}

.finding {
  width: 100%;
}

.wrong {
  background: #461a16;
}

.unreadable {
  background: #3a3012;
}
</style>
