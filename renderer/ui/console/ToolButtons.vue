<script setup lang="ts">
import type { Desk } from '../desk/desk.ts'
import { t } from '../words/words.ts'

const { desk } = defineProps<{ desk: Pick<Desk, 'queue' | 'tools'> }>()

const { push } = desk.queue
</script>

<template>
  <button
    v-for="tool in desk.tools.filter((each) => !each.keyOnly)"
    :key="tool.key"
    class="tool"
    :disabled="tool.disabled"
    @click="push(() => tool.run())"
  >
    {{ t(tool.label) }} <kbd>{{ tool.key }}</kbd>
  </button>
</template>

<style scoped>
.tool {
  gap: 5px;
  padding: 0 4px;
  background: var(--surface);
  color: var(--soft);
  font-size: 13px;
  font-weight: 500;
}

@container console (width < 1280px) {
  .tool {
    padding: 0;
    font-size: 11px;
  }

  kbd {
    display: none;
  }
}
</style>
