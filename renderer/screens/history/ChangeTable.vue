<script setup lang="ts">
import { computed } from 'vue'
import type { FeltOf, GameId } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { changesBetween } from '#locales/wording/particulars.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import { t } from '#renderer/ui/words/words.ts'

/** Each card, bet and decision that a correction changes. */
const {
  game,
  before,
  after,
  size = 30,
} = defineProps<{ game: GameId; before: FeltOf; after: FeltOf; size?: number }>()

const changes = computed(() => {
  const wording = wordingOf(game)
  return changesBetween(wording.particulars(t, before), wording.particulars(t, after))
})
</script>

<template>
  <table v-if="changes.length" data-test="changes">
    <thead>
      <tr>
        <th>{{ t('changed.what') }}</th>
        <th class="number">{{ t('correct.before') }}</th>
        <th class="number">{{ t('correct.after') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="change in changes" :key="change.label">
        <td>{{ change.label }}</td>
        <td v-for="({ card, text }, side) in [change.before, change.after]" :key="side" class="number">
          <CardRow v-if="card" :cards="[card]" :size />
          <template v-else>{{ text ?? '–' }}</template>
        </td>
      </tr>
    </tbody>
  </table>
</template>
