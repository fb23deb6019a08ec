<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { type Skill, SKILLS } from '#core/drills/skills.ts'
import { ENOUGH, READINESS, shortOf } from '#core/school/advice.ts'
import { inTraining } from '#core/school/people.ts'
import type { SkillCount } from '#core/school/tally.ts'
import { wordVerdict } from '#locales/records/training.ts'
import JobStatus from '#renderer/ui/controls/JobStatus.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { download, nameFromLedger } from '#renderer/ui/service/files.ts'
import { useJob } from '#renderer/ui/service/job.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { language, t } from '#renderer/ui/words/words.ts'
import ClassPicker from './ClassPicker.vue'
import StandardButton from './StandardButton.vue'

const job = useJob()
const { data: trainees } = useQuery('class.trainees', () => null)
const { data: standard } = useQuery('class.standard', () => null)

const { data: classes } = useQuery('class.list', () => null)
const chosen = useDraft<string | undefined>('class shown', () => undefined)

// Those who need the instructor come first.
const ranked = computed(() => {
  const members = classes.value?.find(({ name }) => name === chosen.value)?.members
  return (trainees.value ?? [])
    .filter(({ name }) => members?.includes(name) ?? inTraining(name, classes.value ?? []))
    .sort((one, other) => READINESS.indexOf(one.readiness) - READINESS.indexOf(other.readiness))
})

const names = computed(() => ranked.value.map(({ name }) => name).sort())

function cellsOf(counts: readonly SkillCount[]): { skill: Skill; tone: string; text: string }[] {
  return SKILLS.map((skill) => {
    const count = counts.find((each) => each.skill === skill)
    if (!count || count.outOf < ENOUGH)
      return { skill, tone: 'soft', text: count ? `(${count.percent}%)` : '–' }
    const short = standard.value && shortOf(count, standard.value)
    if (short?.accuracy) return { skill, tone: 'short', text: `▼ ${count.percent}%` }
    return short?.speed
      ? { skill, tone: 'slow', text: t('readiness.slow', { percent: count.percent }) }
      : { skill, tone: 'up', text: `${count.percent}%` }
  })
}

async function save(): Promise<void> {
  const ticket = await job.call('class.export', { language: language.value, names: names.value })
  await download(ticket, nameFromLedger('tableside-class.csv'))
}
</script>

<template>
  <ClassPicker v-if="classes" v-model="chosen" :classes>
    <RouterLink
      v-if="ranked.length"
      class="button primary"
      :to="{ path: '/training/cards', query: { name: names, class: chosen } }"
      >{{ t('card.all') }}</RouterLink
    >
  </ClassPicker>
  <section v-if="ranked.length" class="box">
    <p class="soft">{{ t('readiness.explained', { accuracy: standard?.accuracy ?? '' }) }}</p>
    <table>
      <thead>
        <tr>
          <th>{{ t('common.name') }}</th>
          <td />
          <th v-for="skill in SKILLS" :key="skill" class="skill">{{ t(`skill.${skill}`) }}</th>
          <th class="skill">{{ t('readiness.pace') }}</th>
          <th>{{ t('training.lastTest') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, readiness, skills, pace, lastTest } in ranked" :key="name">
          <td>
            <RouterLink class="button" :to="`/training/class/${encodeURIComponent(name)}`">{{
              name
            }}</RouterLink>
          </td>
          <td>
            <span class="tag" :class="readiness">{{ t(`readiness.${readiness}`) }}</span>
            <p
              v-for="{ skill, text } in cellsOf(skills).filter(({ tone }) => tone === 'short')"
              :key="skill"
              class="weak loss"
            >
              {{ text }} {{ t(`skill.${skill}`) }}
            </p>
          </td>
          <td v-for="{ skill, tone, text } in cellsOf(skills)" :key="skill" class="skill" :class="tone">
            {{ text }}
          </td>
          <td class="skill">{{ pace ?? '–' }}</td>
          <td :class="lastTest && (lastTest.score.passed ? 'gain' : 'loss')">
            {{ lastTest ? wordVerdict(t, lastTest) : '–' }}
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row end">
      <button @click="job.run(save)">{{ t('training.exportClass') }}</button>
    </div>
    <JobStatus :job />
  </section>
  <p v-else-if="trainees" class="box empty-note">{{ t(chosen ? 'classes.empty' : 'training.noClass') }}</p>
  <div class="row end"><StandardButton /></div>
</template>

<style scoped>
.skill {
  text-align: center;
  overflow-wrap: normal;
}

td.skill {
  white-space: nowrap;
}

/* A phone has no room for every skill, so it names those that are short. */
.weak {
  display: none;
  font-size: 13px;
}

@media (width < 700px) {
  .skill {
    display: none;
  }

  .weak {
    display: block;
  }
}

.up {
  background: #173d2a;
}

.slow {
  background: #3a3012;
}

.short {
  background: #5a201b;
  font-weight: 700;
}

.tag.behind {
  color: var(--take);
}

.tag.ready {
  color: var(--pay);
}

.tag.new {
  color: var(--soft);
}
</style>
