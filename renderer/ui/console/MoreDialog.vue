<script setup lang="ts">
import AppDialog from '../controls/AppDialog.vue'
import type { Tool } from '../desk/desk.ts'
import { useKeys } from '../keys/listen.ts'
import { t } from '../words/words.ts'
import DeviceSwitches from './DeviceSwitches.vue'

/** What a normal round does not need, for a finger. Each has a key that works without this. */
const { tools } = defineProps<{ tools: readonly Tool[] }>()
const emit = defineEmits<{ choose: [tool: Tool]; close: [] }>()

useKeys(
  ({ name }) => {
    const tool = tools.find(({ key }) => key === name)
    if (tool) emit('choose', tool)
    else if (name === 'Undo' || name === 'Escape') emit('close')
  },
  { inDialog: true },
)
</script>

<template>
  <AppDialog :title="t('table.more')" :width="560" @close="$emit('close')">
    <div class="tools">
      <button v-for="tool in tools" :key="tool.key" :aria-pressed="tool.on" @click="$emit('choose', tool)">
        {{ t(tool.label) }} <kbd>{{ tool.key }}</kbd>
      </button>
    </div>
    <DeviceSwitches class="switches" />
    <div class="row end">
      <button class="quiet" @click="$emit('close')">{{ t('common.close') }}</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.tools {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}

.switches {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}

.tools button {
  justify-content: space-between;
  min-height: 56px;
  text-align: left;
}
</style>
