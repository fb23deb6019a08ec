<script setup lang="ts">
import { computed } from 'vue'
import { attempt } from '#core/base/refusal.ts'
import { type GameId, gameOf } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { labelled } from '#locales/wording/text.ts'
import { t } from '../words/words.ts'

/** A game's rules form, folded away under a summary. The `rules` may be half typed. */
const { game, rules } = defineProps<{ game: GameId; rules: unknown }>()

const summary = computed(() => {
  const checked = attempt(() => gameOf(game).parseRules(rules))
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
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  padding: 11px 0;
  color: var(--soft);
  cursor: pointer;
}
</style>
