<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { LEVELS } from '#core/drills/question.ts'
import { FIRST_PLAN } from '#core/school/advice.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'
import { useTrainee } from '../record/trainee.ts'
import { useStarting } from './starting.ts'
import TableFields from './TableFields.vue'

const name = useTrainee()
const plan = useDraft('practice plan', () => ({ ...FIRST_PLAN }))
const seed = ref<number | ''>('')
const { data: home } = useQuery('class.home', () => name.value || undefined)
const { start, problem } = useStarting()
</script>

<template>
  <form class="stack" @submit.prevent="start(name, { ...plan, seed: seed === '' ? undefined : seed })">
    <div class="columns ways">
      <button
        v-for="way in ['onScreen', 'realCards'] as const"
        :key="way"
        type="button"
        :aria-pressed="plan.realCards === (way === 'realCards')"
        @click="plan.realCards = way === 'realCards'"
      >
        <b>{{ t(`practice.${way}`) }}</b>
        <span class="soft">{{ t(`practice.${way}About`) }}</span>
      </button>
    </div>
    <section class="box">
      <NameField v-model="name" :label="t('home.who')" offer="class" required />
      <div class="fields">
        <TableFields v-model="plan" />
        <ChoiceField
          v-model="plan.level"
          :label="t('training.level')"
          :options="LEVELS"
          :word="(each) => t(`practice.level.${each}`)"
        />
        <label class="field"
          >{{ t('practice.length')
          }}<input v-model.number="plan.length" type="number" min="1" max="200" required
        /></label>
        <ChoiceField
          v-model="plan.unit"
          :label="t('practice.unit')"
          :options="['rounds', 'minutes'] as const"
          :word="(each) => t(`practice.unit.${each}`)"
        />
        <label class="field"
          >{{ t('test.seed')
          }}<input
            v-model.number="seed"
            type="number"
            min="0"
            max="999999"
            :placeholder="t('practice.anySeed')"
        /></label>
      </div>
      <ProblemNote :text="problem" />
      <div class="row">
        <p class="soft grow">{{ t(home?.unfinished.length ? 'practice.replaces' : 'practice.noBooks') }}</p>
        <RouterLink
          v-for="{ id } in home?.unfinished"
          :key="id"
          class="button"
          :to="`/training/sitting/${id}`"
          >{{ t('practice.resume') }}</RouterLink
        >
        <button class="primary start">{{ t('practice.start') }}</button>
      </div>
    </section>
  </form>
</template>

<style scoped>
.ways {
  align-items: stretch;
}

.ways button {
  display: grid;
  place-content: start;
  padding: clamp(12px, 3vh, 36px) 20px;
  line-height: 1.4;
  text-align: left;
}

.ways b {
  font-size: 22px;
}

.ways span {
  font-weight: 400;
}

.fields {
  --field: min(260px, 40vw);
}

.start {
  min-height: 56px;
  padding: 0 32px;
  font-size: 18px;
}
</style>
