<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { t } from '../ui/words/words.ts'

const service = useService()
const { run } = useAction()
const calling = computed(() => service.table.summons?.answer === null)

const ANSWER_SHOWN_MS = 20_000
const answered = refAutoReset(false, ANSWER_SHOWN_MS)
watch(calling, () => (answered.value = !!service.table.summons?.answer && !service.table.summons.asks))
</script>

<template>
  <button class="quiet" :aria-pressed="calling" @click="run(() => service.command('floor.call', !calling))">
    {{ t(calling ? 'floor.calling' : answered ? 'floor.answered' : 'floor.call') }}
  </button>
</template>
