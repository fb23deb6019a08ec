<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { Advice } from '#core/school/advice.ts'
import { wordPlan } from '#locales/records/practice.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import OpenExams from './exams/OpenExams.vue'
import SittingList from './practice/SittingList.vue'
import { useStarting } from './practice/starting.ts'
import SkillBars from './record/SkillBars.vue'
import { useTrainee } from './record/trainee.ts'

const router = useRouter()
const service = useService()
const name = useTrainee()
const typed = ref('')
const { data: home } = useQuery('class.home', () => name.value || undefined)
const { start, problem } = useStarting()

function wordWhy(advice: Advice, accuracy: number): string {
  return t(`home.why.${advice.why}`, {
    ...advice,
    next: '',
    accuracy,
    skill: 'skill' in advice ? t(`skill.${advice.skill}`) : '',
  })
}

function follow({ next }: Advice): unknown {
  return 'drill' in next
    ? router.push({ path: '/training/drills', query: { ...next } })
    : start(name.value, next)
}
</script>

<template>
  <OpenExams />
  <form v-if="!name" class="box who" @submit.prevent="name = typed">
    <h2>{{ t('home.who') }}</h2>
    <p class="soft">{{ t('home.whoAbout') }}</p>
    <NameField v-model="typed" :label="t('common.name')" offer="class" required />
    <button class="primary">{{ t('home.continue') }}</button>
  </form>
  <div v-else-if="home" class="home">
    <div class="row">
      <h2 class="grow name">{{ name }}</h2>
      <RouterLink class="button" :to="`/training/class/${encodeURIComponent(name)}`">{{
        t('home.wholeRecord')
      }}</RouterLink>
      <button v-if="service.role !== 'trainee'" @click="name = typed = ''">{{ t('home.change') }}</button>
    </div>
    <ProblemNote :text="problem" />
    <section class="stack">
      <h2>{{ t('home.next') }}</h2>
      <div class="cards" data-test="advice">
        <div v-for="{ id, plan } in home.unfinished" :key="id" class="box">
          <h3>{{ t('practice.title') }}</h3>
          <p>{{ t('home.unfinished') }}</p>
          <p class="soft">{{ wordPlan(t, plan) }}</p>
          <RouterLink class="button primary" :to="`/training/sitting/${id}`">{{
            t('practice.resume')
          }}</RouterLink>
        </div>
        <template v-for="(advice, at) in home.advice" :key="at">
          <div v-if="'drill' in advice.next || home.unfinished.length === 0" class="box">
            <h3>{{ t('drill' in advice.next ? `drill.${advice.next.drill}` : 'practice.title') }}</h3>
            <p>{{ wordWhy(advice, home.standard.accuracy) }}</p>
            <p class="soft">
              {{
                'drill' in advice.next
                  ? `${t('training.drills')} · ${t('practice.levelOf', { level: advice.next.level })}`
                  : wordPlan(t, advice.next)
              }}
            </p>
            <button :class="{ primary: at + home.unfinished.length === 0 }" @click="follow(advice)">
              {{ t('home.go') }}
            </button>
          </div>
        </template>
      </div>
    </section>
    <div class="columns">
      <section class="box">
        <h2>{{ t('home.doing') }}</h2>
        <SkillBars :skills="home.skills" :accuracy="home.standard.accuracy" all />
        <small class="soft">{{ t('home.standardLine', { accuracy: home.standard.accuracy }) }}</small>
      </section>
      <SittingList :sittings="home.sittings.slice(0, 6)" />
    </div>
  </div>
</template>

<style scoped>
.who {
  width: min(100%, 640px);
  margin: 6vh auto 0;
}

.home {
  display: grid;
  gap: 16px;
  font-size: clamp(16px, 1.9vh, 20px);
}

.home .name {
  font-size: 1.6em;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
  gap: 16px;
}

.cards .box {
  grid-template-rows: auto 1fr auto auto;
  min-height: 22vh;
}

h3 {
  font-size: 1.3em;
}

.columns {
  align-items: stretch;
}
</style>
