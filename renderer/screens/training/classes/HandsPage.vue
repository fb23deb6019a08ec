<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { SKILLS } from '#core/drills/skills.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { showPeriod } from '#renderer/ui/school/period.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const route = useRoute()
const asked = computed(() => {
  const { name, skill, from, until } = route.query
  if (typeof name !== 'string') return undefined
  return {
    name,
    skill: SKILLS.find((each) => each === skill) ?? null,
    from: Number(from),
    until: Number(until),
  }
})
const { data: hands, problem } = useQuery('card.hands', () => asked.value)
</script>

<template>
  <ProblemNote :text="problem" />
  <section v-if="hands && asked" class="box" data-test="hands">
    <h2>
      {{ asked.name }} · {{ t(asked.skill ? `skill.${asked.skill}` : 'practice.title') }} ·
      {{ showPeriod(asked) }}
    </h2>
    <p class="soft">{{ t('card.hands', { count: hands.count }) }}</p>
    <div class="fields">
      <RouterLink
        v-for="{ kind, id, at, right, outOf } in hands.listed"
        :key="`${kind} ${id}`"
        class="button"
        :to="`/training/${kind === 'answer' ? 'answer' : 'replay'}/${id}`"
      >
        <span class="when">{{ showTime(at, 'short') }}</span>
        {{ t(kind === 'answer' ? 'card.answer' : 'practice.title') }}
        <b :class="right < outOf ? 'loss' : 'gain'">{{ right }}/{{ outOf }}</b>
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
.fields {
  --field: 300px;
}

.button {
  justify-content: space-between;
  font-weight: 400;
}
</style>
