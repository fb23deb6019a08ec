<script setup lang="ts">
import { computed } from 'vue'
import { SKILLS } from '#core/drills/skills.ts'
import type { SkillCount } from '#core/school/tally.ts'
import { t } from '#renderer/ui/words/words.ts'

const { skills, all } = defineProps<{
  skills: readonly SkillCount[]
  /** The school's standard. */
  accuracy: number
  /** With those that have not come up. */
  all?: boolean
}>()

const rows = computed(() =>
  SKILLS.map((skill) => ({ skill, count: skills.find((each) => each.skill === skill) })).filter(
    ({ count }) => all || count,
  ),
)
</script>

<template>
  <div class="skills" data-test="skills" :style="`--standard: ${accuracy}%`">
    <template v-for="{ skill, count } in rows" :key="skill">
      <span>{{ t(`skill.${skill}`) }}</span>
      <span class="bar"
        ><i v-if="count" :class="{ short: count.percent < accuracy }" :style="`width: ${count.percent}%`"
      /></span>
      <b v-if="count" class="number" :class="{ loss: count.percent < accuracy }">{{ count.percent }}%</b>
      <small class="soft number" :class="{ untried: !count }">{{
        count ? `${count.right}/${count.outOf}` : t('home.notTried')
      }}</small>
    </template>
  </div>
</template>

<style scoped>
.skills {
  display: grid;
  grid-template-columns: auto minmax(40px, 1fr) auto auto;
  align-items: center;
  gap: 0.7em;
}

.bar {
  position: relative;
  height: 0.8em;
  border-radius: 3px;
  background: var(--line);
}

.bar::after {
  content: '';
  position: absolute;
  inset: -3px auto -3px var(--standard);
  border-left: 2px solid var(--ink);
}

i {
  display: block;
  height: 100%;
  border-radius: 3px;
  background: var(--pay);
}

.short {
  background: var(--take);
}

.untried {
  grid-column: span 2;
}
</style>
