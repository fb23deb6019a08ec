<script setup lang="ts" generic="Rules">
import { computed } from 'vue'
import { attempt } from '#core/base/refusal.ts'
import { type GameId, gameOf } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { labelled } from '#locales/wording/text.ts'
import { GAME_SCREENS } from '../games.ts'
import { t } from '../shared/words.ts'

const { game } = defineProps<{ game: GameId }>()
const rules = defineModel<Rules>({ required: true })

const summary = computed(() => {
  const checked = attempt(() => gameOf(game).parseRules(rules.value))
  if (!checked.ok) return wordRefusal(t, checked.refusal)
  return wordingOf(game)
    .rules(t, checked.value)
    .slice(0, 2)
    .map(([name, value]) => labelled(t, name, value))
    .join(' · ')
})
</script>

<template>
  <details>
    <summary>{{ t('verify.rules', { summary }) }}</summary>
    <div class="stack"><component :is="GAME_SCREENS[game].rulesForm" v-model="rules" /></div>
  </details>
</template>

<style scoped>
summary {
  padding: 11px 0;
  color: var(--soft);
  cursor: pointer;
}
</style>
