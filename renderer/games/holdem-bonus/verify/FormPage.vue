<script setup lang="ts">
import { FORM_COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { SEATS } from '#core/round/seat.ts'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import { t } from '#renderer/ui/words/words.ts'

const ROUNDS_A_PAGE = 4
/** Written once for a round. */
const SHARED: readonly string[] = ['round', 'dealer', 'board']
</script>

<template>
  <div class="row end screen-only"><PrintButtons name="rounds-form" /></div>
  <article class="paper">
    <h1>{{ t('form.title') }}</h1>
    <p class="soft">{{ t('form.explained') }}</p>
    <p>{{ t('form.heading') }}</p>
    <table>
      <thead>
        <tr>
          <th v-for="column in FORM_COLUMNS" :key="column" :class="column">{{ t(`column.${column}`) }}</th>
        </tr>
      </thead>
      <tbody v-for="round in ROUNDS_A_PAGE" :key="round">
        <tr v-for="seat in SEATS" :key="seat">
          <template v-for="column in FORM_COLUMNS" :key="column">
            <td v-if="!SHARED.includes(column)">{{ column === 'seat' ? seat : '' }}</td>
            <td v-else-if="seat === 1" :rowspan="SEATS.length" />
          </template>
        </tr>
      </tbody>
    </table>
  </article>
</template>

<style scoped>
.paper :is(td, th) {
  height: 29px;
  border: 1px solid #9aa5a0;
  text-align: center;
  overflow-wrap: normal;
}

tbody {
  border: 2px solid #4a5550;
}

.board {
  width: 16%;
}

.cards,
.dealer {
  width: 11%;
}
</style>
