<script setup lang="ts">
import { computed } from 'vue'
import { gameOf } from '#core/games/games.ts'
import { markOfAnswer, tallyOf } from '#core/school/tally.ts'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import QuestionScene from './record/QuestionScene.vue'
import TallyBox from './record/TallyBox.vue'

type Answer = Output<'drill.answer'>

const { answers } = defineProps<{ name: string; answers: readonly Answer[] }>()
const emit = defineEmits<{ again: [answer: Answer]; another: []; leave: [] }>()

const service = useService()
const { data: standard } = useQuery('class.standard', () => null)
const isHouses = ({ question }: Answer): boolean => gameOf(question.game).banked
// Practice chips are never added to the house's money.
const hasHouses = computed(() => answers.some(isHouses))
const tally = computed(() =>
  tallyOf(
    answers.map((each) => {
      const mark = markOfAnswer(each.question.drill, each.mistakes, each.ms)
      return isHouses(each) === hasHouses.value
        ? mark
        : { ...mark, overpaid: undefined, underpaid: undefined }
    }),
  ),
)
const seconds = computed(() =>
  (answers.reduce((all, { ms }) => all + ms, 0) / answers.length / 1000).toFixed(1),
)

useKeys(({ name }) => name === 'Escape' && emit('leave'))
</script>

<template>
  <div class="row">
    <h2 class="grow">
      {{ name }} · {{ t('training.setDone', { right: tally.right, length: tally.outOf }) }}
    </h2>
    <button @click="$emit('leave')">{{ t('training.otherDrills') }} <kbd>Esc</kbd></button>
    <button class="primary" @click="$emit('another')">{{ t('training.anotherSet') }}</button>
  </div>
  <div class="columns">
    <TallyBox
      v-if="standard"
      :tally
      :accuracy="standard.accuracy"
      :currency="hasHouses ? service.table.settings.currency : 'chips'"
    >
      <div>
        <dt>{{ t('training.secondsEach') }}</dt>
        <dd>{{ seconds }}</dd>
      </div>
    </TallyBox>
    <section class="box" data-test="mistakes">
      <h3>{{ t('practice.mistakes') }}</h3>
      <p v-if="tally.right === tally.outOf" class="soft">{{ t('practice.noMistakes') }}</p>
      <template v-for="(answer, at) in answers" :key="answer.id">
        <div v-if="!answer.right" class="stack miss">
          <div class="row">
            <b class="grow">{{ at + 1 }}. {{ t(`drill.${answer.question.drill}`) }}</b>
            <button @click="$emit('again', answer)">{{ t('training.tryAgain') }}</button>
          </div>
          <QuestionScene :question="answer.question" :size="26" />
          <AnswerReview :answer full />
        </div>
      </template>
    </section>
  </div>
</template>

<style scoped>
.miss {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
