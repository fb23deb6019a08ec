<script setup lang="ts">
import { computed } from 'vue'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { t } from '../ui/words/words.ts'

const service = useService()
const { run } = useAction()
const calling = computed(() => service.table.summons?.answer === null)
</script>

<template>
  <button class="quiet" :aria-pressed="calling" @click="run(() => service.command('floor.call', !calling))">
    {{ t(calling ? 'floor.calling' : 'floor.call') }}
  </button>
</template>
