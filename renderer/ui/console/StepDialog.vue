<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import AppDialog from '../controls/AppDialog.vue'
import ProblemNote from '../controls/ProblemNote.vue'
import { bounceFilter } from '../keys/bounce.ts'
import { closeAfter, useKeys } from '../keys/listen.ts'
import { useAction } from '../service/action.ts'
import { t } from '../words/words.ts'

export interface Onward {
  readonly label: string
  /** It records the answers, and the dialog then closes. */
  readonly final?: boolean
  readonly run: () => unknown
}

/** One question at a time, under what has been `said`. Enter goes `onward`, and undo goes back. */
const { title, onward, canGoBack } = defineProps<{
  title: string
  said: readonly string[]
  canGoBack: boolean
  onward?: Onward
  /** Why the last key was no answer. */
  refusal?: string
}>()
const emit = defineEmits<{ back: []; close: [] }>()

const { busy, problem, run } = useAction()
const dropBounce = bounceFilter()
const question = useTemplateRef('question')

// A focused button would take the Enter, and a screen reader should hear each new question.
watchPostEffect(() => title && question.value?.focus())

function goOn(): void {
  if (!onward || busy.value) return
  const { final, run: work } = onward
  if (!final) return void run(work)
  closeAfter(
    run(async () => {
      await work()
      emit('close')
    }),
  )
}

useKeys(
  ({ name, doubled }) => {
    // A supervisor may be signing, in a dialog above this one.
    if (busy.value) return
    if (name === 'Enter' && !(doubled && onward?.final)) goOn()
    else if (name === 'Undo' && canGoBack) emit('back')
    else if (name === 'Undo' || name === 'Escape') emit('close')
  },
  { inDialog: true },
)
</script>

<template>
  <AppDialog :title :width="860" @close="$emit('close')">
    <div class="steps" @mousedown.prevent @click.capture="dropBounce">
      <p class="soft" data-test="said">{{ said.join(' › ') }}</p>
      <div :key="title" ref="question" class="question" role="group" :aria-label="title" tabindex="-1">
        <slot />
      </div>
      <ProblemNote :text="refusal || problem" />
      <div class="row">
        <button v-if="canGoBack" @click="$emit('back')">{{ t('table.back') }} <kbd>⌫</kbd></button>
        <button class="quiet" @click="$emit('close')">{{ t('common.cancel') }}</button>
        <button v-if="onward" class="primary" :aria-busy="busy" @click="goOn">
          {{ onward.label }} <kbd>Enter</kbd>
        </button>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
/* One height for every question, so that the buttons stay under the finger. */
.steps {
  display: flex;
  flex-direction: column;
  gap: 10px;
  height: 420px;
}

p {
  min-height: 1.3em;
  line-height: 1.3;
}

.question {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
  outline: 0;
}

.primary {
  min-width: 200px;
  margin-left: auto;
}
</style>
