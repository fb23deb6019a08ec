<script setup lang="ts">
import { unwrap } from '#core/base/refusal.ts'
import ProblemNote from '../controls/ProblemNote.vue'
import { useAction } from '../service/action.ts'
import { nameFromLedger } from '../service/files.ts'
import { host } from '../service/host.ts'
import { t } from '../words/words.ts'

defineProps<{ name: string }>()

const { problem, run } = useAction()
const { savePdf } = host
const print = (): void => window.print()
</script>

<template>
  <button @click="print">{{ t('common.print') }}</button>
  <button v-if="savePdf" @click="run(async () => unwrap(await savePdf!(nameFromLedger(`${name}.pdf`))))">
    {{ t('common.savePdf') }}
  </button>
  <ProblemNote :text="problem" />
</template>
