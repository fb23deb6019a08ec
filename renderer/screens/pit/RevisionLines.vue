<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { runsOf } from '#core/books/runs.ts'
import { gameOf } from '#core/games/games.ts'
import { type Currency, showSigned } from '#core/money/format.ts'
import { wordRounds } from '#locales/wording/text.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

const { revisions } = defineProps<{ revisions: Output<'shift.report'>['revisions']; currency: Currency }>()

// One change of dealer may take hundreds of rounds.
const runs = computed(() =>
  runsOf(
    revisions,
    (one, next) => one.kind === 'reassignment' && one.at === next.at && one.reason === next.reason,
  ),
)
</script>

<template>
  <p v-for="(run, index) in runs" :key="index">
    <RouterLink :to="`/history/${run.first}`">{{ wordRounds(t, run) }}</RouterLink>
    {{ t(`revision.${run.kind}`) }} · {{ showTime(run.at, 'short') }} · {{ run.by }} · {{ run.reason }}
    <template v-if="!gameOf(run.game).banked && run.kind === 'correction'"
      >· {{ t('value.practice') }}</template
    >
    <template v-else-if="run.kind === 'correction'"
      >· {{ t('common.house') }} {{ showSigned(run.houseChange, currency) }}</template
    >
  </p>
</template>
