<script setup lang="ts">
import { computed } from 'vue'
import { type RouteLocationRaw, RouterLink } from 'vue-router'
import type { Period } from '#core/base/period.ts'
import type { Skill } from '#core/drills/skills.ts'
import { shortOf } from '#core/school/advice.ts'
import type { Standard } from '#core/school/standard.ts'
import { showPeriod } from '#renderer/ui/school/period.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

const { card, standard } = defineProps<{
  card: Output<'card.read'>[number]
  period: Period
  standard: Standard
}>()

const skills = computed(() => card.skills.map((count) => ({ ...count, short: shortOf(count, standard) })))
const hands = (skill: Skill, { from, until }: Period): RouteLocationRaw => ({
  path: '/training/cards/hands',
  query: { name: card.name, skill, from, until },
})
// Rounded up, so that a time over the standard never shows as meeting it.
const seconds = (ms: number): string => (Math.ceil(ms / 100) / 10).toFixed(1)
</script>

<template>
  <section data-test="card-skills">
    <h2>{{ t('card.skills') }}</h2>
    <template v-if="card.skills.length">
      <table>
        <thead>
          <tr>
            <td />
            <th class="number">{{ t('card.marks') }}</th>
            <th class="number">{{ t('training.accuracy') }}</th>
            <th class="number">{{ t('card.seconds') }}</th>
            <template v-if="card.overTime.length > 1">
              <th v-for="stretch in card.overTime" :key="stretch.from" class="number stretch">
                {{ showPeriod(stretch, 'day') }}
              </th>
            </template>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ skill, outOf, percent, ms, short } in skills" :key="skill">
            <td>{{ t(`skill.${skill}`) }}</td>
            <td class="number">
              <RouterLink :to="hands(skill, period)">{{ outOf }}</RouterLink>
            </td>
            <td
              v-for="([figure, isShort], nth) in [
                [`${percent}%`, short.accuracy],
                [`${seconds(ms)} (${standard.seconds[skill]})`, short.speed],
              ]"
              :key="nth"
              class="number"
            >
              <RouterLink :to="hands(skill, period)" :class="{ loss: isShort }"
                ><b>{{ isShort ? '▼ ' : '' }}{{ figure }}</b></RouterLink
              >
            </td>
            <template v-if="card.overTime.length > 1">
              <td v-for="stretch in card.overTime" :key="stretch.from" class="number stretch">
                <RouterLink
                  v-for="own in stretch.skills.filter((each) => each.skill === skill)"
                  :key="own.skill"
                  :to="hands(skill, stretch)"
                  >{{ t('card.both', { percent: own.percent, seconds: seconds(own.ms) }) }}</RouterLink
                >
              </td>
            </template>
          </tr>
        </tbody>
      </table>
      <p class="soft">{{ t('card.explained', { accuracy: standard.accuracy }) }}</p>
    </template>
    <p v-else class="soft">{{ t('common.none') }}</p>
  </section>
</template>

<style scoped>
td {
  white-space: nowrap;
}

.paper .stretch {
  background: #f1f4f2;
  font-size: 11px;
}

th.stretch {
  white-space: normal;
}
</style>
