<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import type { Answers } from '#core/drills/answers.ts'
import { type Level, LEVELS } from '#core/drills/question.ts'
import { CURES, type Drill, type Topic } from '#core/games/drills.ts'
import { screensOf } from '#renderer/games/games.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import DrillMenu from './DrillMenu.vue'
import QuestionDesk from './QuestionDesk.vue'

const { query } = useRoute()
const service = useService()
const { problem, run } = useAction()

// The next trainee to take the table does not drill under the last one's name.
const { dealer } = service.table.setup
const name = useDraft(`drill name ${dealer}`, () => dealer ?? '')
const level = useDraft<Level>(`drill level ${dealer}`, () => 1)
if (query.name) name.value = String(query.name)
if (query.cure) level.value = 2
const current = shallowRef<Output<'drill.next'> | null>(null)
const marked = shallowRef<Output<'drill.answer'> | null>(null)
const tally = ref({ right: 0, count: 0 })
// A beginner cannot know this table's odds yet.
const crib = computed(() => level.value === 1 && current.value && screensOf(current.value.question.game).crib)
let chosen: { drill: Drill | null; cure?: Topic } = { drill: null }

async function next(): Promise<void> {
  const seed = known(crypto.getRandomValues(new Uint32Array(1))[0])
  current.value = await service.query('drill.next', { ...chosen, name: name.value, level: level.value, seed })
  marked.value = null
}

function start(drill: Drill | null, cure?: Topic): void {
  chosen = { drill, cure }
  tally.value = { right: 0, count: 0 }
  void run(next)
}

async function submit(answers: Answers, ms: number): Promise<void> {
  marked.value = await service.command('drill.answer', {
    name: name.value,
    recipe: known(current.value).recipe,
    answers,
    ms,
  })
  tally.value = { right: tally.value.right + Number(marked.value.right), count: tally.value.count + 1 }
}

/** Enter in a field hands the digits back to the menu. */
function leaveField({ target }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) target.blur()
}

const cure = Object.entries(CURES).find(([kind]) => kind === query.cure)?.[1]
if (cure && name.value) start(null, cure)
</script>

<template>
  <template v-if="current">
    <div class="row">
      <h2>{{ t(`drill.${current.question.drill}`) }}</h2>
      <p class="soft grow">{{ name }} · {{ t('training.run', tally) }}</p>
      <RouterLink class="button" :to="`/training/class/${encodeURIComponent(name)}`">{{
        t('training.progress')
      }}</RouterLink>
      <button @click="current = null">{{ t('training.stop') }} <kbd>Esc</kbd></button>
    </div>
    <QuestionDesk :question="current.question" :submit :marked :next @leave="current = null">
      <component :is="crib" v-if="crib" :question="current.question" />
    </QuestionDesk>
  </template>
  <div v-else class="columns">
    <section class="box" @keydown.enter="leaveField">
      <NameField v-model="name" :label="t('training.who')" offer="class" required />
      <ChoiceField
        v-model="level"
        :label="t('training.level')"
        :options="LEVELS"
        :word="(each) => t(`training.level.${each}`)"
      />
      <p class="soft">{{ t('training.drillsExplained') }}</p>
      <ProblemNote :text="problem" />
    </section>
    <DrillMenu :disabled="!name" @start="start" />
  </div>
</template>
