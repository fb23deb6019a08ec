<script setup lang="ts">
import { watch } from 'vue'
import { REMEDY_KEY } from '../desk/answer-key.ts'
import type { InputQueue, Notice } from '../desk/input-queue.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'
import { sound } from './sound.ts'

export interface PhaseMark {
  readonly label: string
  readonly current: boolean
}

/** Between the felt and the panel. A message has this line to itself, so it covers neither. */
const { queue } = defineProps<{
  queue: InputQueue
  notice: Notice | null
  phases: readonly PhaseMark[]
  /** What a dealer says aloud now. */
  call?: string
}>()

const service = useService()
const { push } = queue
for (const message of [queue.notice, queue.standing]) {
  watch(message, (now) => now && now.tone !== 'caution' && service.table.setup.sound && sound(now.tone), {
    // The next key may take it off the screen before it is drawn.
    flush: 'sync',
  })
}
</script>

<template>
  <div
    v-if="notice"
    class="line notice"
    :class="notice.tone === 'problem' ? 'problem' : 'caution'"
    role="alert"
  >
    <p>{{ notice.text() }}</p>
    <button v-if="notice.remedy" @click="push(notice.remedy.run)">
      {{ t(notice.remedy.label) }} <kbd>{{ notice.remedy.byEnter ? 'Enter' : REMEDY_KEY }}</kbd>
    </button>
  </div>
  <div v-else class="line">
    <p v-if="call" class="aloud one-line" data-test="aloud">{{ t('aloud.quoted', { call }) }}</p>
    <ol v-else>
      <li v-for="phase in phases" :key="phase.label" :aria-current="phase.current ? 'step' : undefined">
        {{ phase.label }}
      </li>
    </ol>
    <slot />
  </div>
</template>

<style scoped>
.line {
  contain: size layout;
  display: flex;
  align-items: center;
  gap: 16px;
  padding: 0 12px 0 20px;
}

.notice {
  padding-left: 16px;
  border-radius: 0;
  font-size: 17px;
  font-weight: 600;
  line-height: 1.2;
}

button {
  flex: none;
  background: var(--ink);
  color: var(--night);
}

.aloud {
  color: var(--gold);
  font-size: 19px;
  font-weight: 600;
}

ol {
  display: flex;
  gap: 16px;
  margin: 0;
  padding: 0;
  color: var(--faint);
  font-size: 14px;
  list-style: none;
  white-space: nowrap;
}

li[aria-current] {
  color: var(--gold);
  font-weight: 700;
}

@container console (width < 1280px) {
  .notice,
  .aloud {
    font-size: 15px;
  }
}
</style>
