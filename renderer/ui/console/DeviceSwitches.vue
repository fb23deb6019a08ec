<script setup lang="ts">
import type { Switch } from '#core/device/preferences.ts'
import ProblemNote from '../controls/ProblemNote.vue'
import { useAction } from '../service/action.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

const SWITCHES = ['sound', 'spokenCalls', 'fourColours'] as const satisfies Switch[]

const service = useService()
const { problem, run } = useAction()
const flip = (name: Switch): Promise<unknown> =>
  run(() => service.command('table.prefer', { [name]: !service.table.setup[name] }))
</script>

<template>
  <div class="switches">
    <button
      v-for="name in SWITCHES"
      :key="name"
      :aria-pressed="service.table.setup[name]"
      @click="flip(name)"
    >
      {{ service.table.setup[name] ? '✓ ' : '' }}{{ t(`switch.${name}`) }}
    </button>
    <ProblemNote :text="problem" />
  </div>
</template>

<style scoped>
.switches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

button {
  flex: auto;
}
</style>
