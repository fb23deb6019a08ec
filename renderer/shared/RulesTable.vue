<script setup lang="ts">
import type { GameId } from '#core/round/game.ts'
import { GAME_WORDING } from '#locales/wording/games.ts'
import { t } from './words.ts'

defineProps<{ game: GameId; rules: unknown }>()
</script>

<template>
  <table>
    <tbody>
      <tr v-for="[label, value] in GAME_WORDING[game].rules(t, rules)" :key="label">
        <th>{{ label }}</th>
        <td class="number">{{ value }}</td>
      </tr>
    </tbody>
  </table>
</template>
