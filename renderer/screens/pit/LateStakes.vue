<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { wordLateStakes } from '#locales/records/late-stakes.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

const { stakes } = defineProps<{ stakes: Output<'shift.report'>['lateStakes'] }>()

/** A cleared round has no number, and is known by its time. */
const lines = computed(() => {
  const keys = stakes.map(({ round, at }) => `${round} ${at}`)
  return stakes.flatMap(({ round, at }, index) => {
    const key = `${round} ${at}`
    if (keys.indexOf(key) < index) return []
    const ofRound = stakes.filter((_, place) => keys[place] === key)
    return wordLateStakes(t, ofRound).map((text) => ({ round, at, text }))
  })
})
</script>

<template>
  <section data-test="late-stakes">
    <h2>{{ t('late.title') }}</h2>
    <p v-for="({ round, at, text }, index) in lines" :key="index">
      <RouterLink v-if="round" :to="`/history/${round}`">{{ t('common.round', { round }) }}</RouterLink>
      <template v-else>{{ t('late.cleared') }} · {{ showTime(at, 'short') }}</template>
      · {{ text }}
    </p>
  </section>
</template>
