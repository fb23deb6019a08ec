<script setup lang="ts">
import { bestHand } from '#core/cards/hand.ts'
import { parseCards } from '#core/cards/notation.ts'
import { GAME_IDS } from '#core/games/games.ts'
import { screensOf } from '#renderer/games/games.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import RulesTable from '#renderer/ui/rules/RulesTable.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()

const EXAMPLES = [
  'AsKsQsJsTs',
  '9h8h7h6h5h',
  'QsQhQdQc7d',
  'KsKhKd4c4d',
  'AdJd8d6d2d',
  'Tc9d8s7h6c',
  '7s7h7dKc2h',
  'JsJd4h4cAs',
  '9s9hAd8c3s',
  'AhQd9c6s3d',
]
  .map(parseCards)
  .map((cards) => bestHand(cards, []))
</script>

<template>
  <div class="columns">
    <div class="stack">
      <section class="box">
        <h2>{{ t('rules.rankings') }}</h2>
        <table>
          <tbody>
            <tr v-for="{ name, from } in EXAMPLES" :key="name">
              <td>{{ t(`hand.${name}`) }}</td>
              <td class="number"><CardRow :cards="from" /></td>
            </tr>
          </tbody>
        </table>
        <p class="soft">{{ t('rules.handsNote') }}</p>
      </section>
      <template v-for="game in GAME_IDS" :key="game">
        <component
          :is="screensOf(game).strategy"
          v-if="screensOf(game).strategy"
          :rules="service.table.settings.rules[game]"
        />
      </template>
    </div>
    <div class="stack">
      <section v-for="game in GAME_IDS" :key="game" class="box">
        <h2>{{ t(`game.${game}`) }}</h2>
        <ol class="stack">
          <li v-for="step in [1, 2, 3, 4, 5] as const" :key="step">{{ t(`rules.${game}.${step}`) }}</li>
        </ol>
        <template v-if="screensOf(game).rulesAfterPayout">
          <h3>{{ t('afterPayout.title') }}</h3>
          <component :is="screensOf(game).rulesAfterPayout" />
        </template>
        <h3>{{ t('rules.atThisTable') }}</h3>
        <RulesTable :game :rules="service.table.settings.rules[game]" />
      </section>
    </div>
  </div>
</template>

<style scoped>
ol {
  gap: 4px;
  margin: 0;
  padding-left: 24px;
}

h3 {
  font-size: 16px;
}
</style>
