<script setup lang="ts">
import { watch } from 'vue'
import type { Answers } from '#core/drills/answers.ts'
import type { Question } from '#core/games/drills.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { createInputQueue } from '#renderer/ui/desk/input-queue.ts'
import { bounceFilter } from '#renderer/ui/keys/bounce.ts'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import { Asking } from '#renderer/ui/questions/asking.ts'
import AskPad from '#renderer/ui/questions/AskPad.vue'
import { quizOn } from '#renderer/ui/questions/quiz.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import QuestionScene from './QuestionScene.vue'

/** One question after another. With `marked`, it shows the explanation and waits for `next`. */
const props = defineProps<{
  question: Question
  submit: (answers: Answers, ms: number) => Promise<unknown>
  marked?: Output<'answer.read'> | null
  next?: () => unknown
  /** No question follows this one. */
  last?: boolean
}>()
const emit = defineEmits<{ leave: [] }>()

const service = useService()
const { push, notice } = createInputQueue()
const asking = new Asking(
  () => (props.marked ? null : quizOn(props.question, service.table.settings.currency)),
  (answers, ms) => props.submit(answers, ms),
)
const { ask } = asking

const dropBounce = bounceFilter()

/** An Enter this soon after a wrong answer was meant for its last call, and must not skip the explanation. */
const READING_MS = 700

let unreadUntil = 0
watch(
  () => props.marked,
  (marked) => (unreadUntil = marked && !marked.right ? performance.now() + READING_MS : 0),
)

useKeys((key) => {
  const pressedAt = performance.now()
  push(() => {
    if (key.name === 'Escape') return emit('leave')
    if (!props.marked) return asking.read(key)?.()
    return key.name === 'Enter' && !key.doubled && pressedAt > unreadUntil && props.next?.()
  })
})
</script>

<template>
  <div class="stack" @mousedown.prevent>
    <QuestionScene class="felt" :question :size="64"><slot v-if="!marked" /></QuestionScene>
    <ProblemNote :text="notice?.text() ?? ''" />
    <div class="below" @click.capture="dropBounce">
      <div v-if="marked" class="box marked" role="status">
        <AnswerReview :answer="marked" :full="!marked.right" />
      </div>
      <div v-else-if="ask" class="asking">
        <h2 aria-live="polite" data-test="ask">{{ asking.title }}</h2>
        <AskPad :asking :push />
      </div>
      <div class="buttons">
        <template v-if="marked">
          <button class="primary" @click="$event.detail < 2 && push(() => next?.())">
            {{ t(last ? 'training.seeSummary' : 'training.next') }} <kbd>Enter</kbd>
          </button>
        </template>
        <template v-else>
          <button :disabled="!asking.canGoBack" @click="push(() => asking.back())">
            {{ t('table.undo') }} <kbd>⌫</kbd>
          </button>
          <button
            class="primary"
            :disabled="!asking.isReady"
            @click="push(() => asking.isReady && asking.enter())"
          >
            {{ t('training.answer') }} <kbd>Enter</kbd>
          </button>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.stack > .felt {
  min-height: 316px;
  font-size: 20px;
}

/* A question with no seats, such as a payout to cut, stands on bare cloth. */
.stack > .felt:not(:has(> .felt-scene)) {
  place-content: center;
  justify-items: center;
  padding: 6px 12px;
  border-radius: 12px;
  background: #12503d;
}

.below {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 220px;
  gap: 16px;
  min-height: 180px;
}

.marked {
  padding: 8px 14px;
  font-size: 14px;
}

.asking {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 8px;
}

.asking h2 {
  font-size: 24px;
}

.buttons {
  display: grid;
  grid-auto-rows: 64px;
  align-content: end;
  /* A long explanation must not push the button off the screen. */
  height: 180px;
  gap: 6px;
}

@media (width < 700px) {
  .stack > .felt {
    min-height: 200px;
    font-size: 16px;
  }

  .below {
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .asking h2 {
    font-size: 18px;
  }

  .buttons {
    grid-auto-flow: column;
    grid-auto-rows: 52px;
    height: auto;
  }
}
</style>
