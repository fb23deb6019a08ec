<script setup lang="ts">
import type { GameId, RulesOf } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { t } from '../words/words.ts'

defineProps<{ game: GameId; rules: RulesOf }>()
</script>

<template>
  <table>
    <tbody>
      <tr v-for="[label, value] in wordingOf(game).rules(t, rules)" :key="label">
        <th>{{ label }}</th>
        <td class="number">{{ value }}</td>
      </tr>
    </tbody>
  </table>
</template>
