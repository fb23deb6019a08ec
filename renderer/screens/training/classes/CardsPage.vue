<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import { usePeriod } from '#renderer/ui/school/period.ts'
import PeriodFields from '#renderer/ui/school/PeriodFields.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import ReportCard from './ReportCard.vue'

const route = useRoute()
const names = computed(() => [route.query.name].flat().filter((name) => typeof name === 'string'))
const { days, period } = usePeriod('term')
const {
  data: cards,
  problem,
  current,
} = useQuery('card.read', () => period.value && { ...period.value, names: names.value })
const { data: standard } = useQuery('class.standard', () => null)
const { data: classes } = useQuery('class.list', () => null)

/** One who has been in several is shown in the class that was asked for. */
function classOf(trainee: string): string | undefined {
  const own = classes.value?.filter(({ members }) => members.includes(trainee)) ?? []
  return (own.find(({ name }) => name === route.query.class) ?? own[0])?.name
}
</script>

<template>
  <PeriodFields :days />
  <ProblemNote :text="problem" />
  <template v-if="cards && period && standard && current">
    <div class="row end screen-only"><PrintButtons :name="`report-cards-${days.to}`" /></div>
    <ReportCard
      v-for="card in cards"
      :key="card.name"
      :card
      :period
      :standard
      :class-name="classOf(card.name)"
    />
  </template>
</template>
