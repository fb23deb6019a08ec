<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Answers } from '#core/drills/answers.ts'
import type { Level } from '#core/drills/question.ts'
import { type Drill, DRILLS, mistakesIn, type Topic } from '#core/games/drills.ts'
import { screensOf } from '#renderer/games/games.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import { anySeed } from './practice/starting.ts'
import QuestionDesk from './record/QuestionDesk.vue'
import SetSummary from './SetSummary.vue'

type Answer = Output<'drill.answer'>

const { name, level, length, drill, cure } = defineProps<{
  name: string
  level: Level
  length: number
  drill: Drill | null
  cure?: Topic
}>()
const emit = defineEmits<{ leave: [] }>()

const service = useService()
const { problem, run } = useAction()
const answers = shallowRef<readonly Answer[]>([])
const current = shallowRef<Output<'drill.next'> | null>(null)
/** A missed one that is being tried again, for no record. */
const again = shallowRef<Answer | null>(null)
const marked = shallowRef<Answer | null>(null)
const isOver = ref(false)

const question = computed(() => again.value?.question ?? (isOver.value ? undefined : current.value?.question))
const right = computed(() => answers.value.filter((each) => each.right).length)
// A beginner cannot know this table's odds yet.
const crib = computed(
  () =>
    level === 1 &&
    question.value &&
    ['bonus', 'settle'].includes(question.value.drill) &&
    screensOf(question.value.game).payTable,
)

async function next(): Promise<void> {
  if (isOver.value || answers.value.length >= length) return stop()
  current.value = await service.query('drill.next', {
    name,
    level,
    drill,
    cure,
    among: [...DRILLS],
    seed: anySeed(),
  })
  marked.value = null
}

function stop(): void {
  if (answers.value.length === 0) emit('leave')
  again.value = marked.value = null
  isOver.value = true
}

async function submit(given: Answers, ms: number): Promise<void> {
  if (again.value) {
    const mistakes = mistakesIn(again.value.question, given)
    marked.value = { ...again.value, answers: given, ms, mistakes, right: mistakes.length === 0 }
    return
  }
  marked.value = await service.command('drill.answer', {
    name,
    recipe: known(current.value).recipe,
    answers: given,
    ms,
  })
  answers.value = [...answers.value, marked.value]
}

function start(): void {
  ;[answers.value, current.value, isOver.value] = [[], null, false]
  void run(next)
}

start()
</script>

<template>
  <ProblemNote :text="problem" />
  <template v-if="question">
    <div class="row">
      <h2>{{ t(`drill.${question.drill}`) }}</h2>
      <p class="soft grow">
        {{ name }} ·
        {{
          again
            ? t('practice.secondTry')
            : t('training.run', { nth: answers.length + Number(!marked), length, right })
        }}
      </p>
      <button @click="stop">{{ t('training.stop') }} <kbd>Esc</kbd></button>
    </div>
    <QuestionDesk :question :submit :marked :next :last="isOver || answers.length >= length" @leave="stop">
      <component :is="crib" v-if="crib" :rules="question.rules" />
    </QuestionDesk>
  </template>
  <SetSummary
    v-else-if="isOver"
    :name
    :answers
    @again="again = $event"
    @another="start"
    @leave="$emit('leave')"
  />
</template>
