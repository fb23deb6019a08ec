<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { GAME_IDS, gameOf } from '#core/games/games.ts'
import { SEATS } from '#core/round/seat.ts'
import { FAULT_RATES, type PracticeTable } from '#core/school/practice-plan.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import { t } from '#renderer/ui/words/words.ts'

const table = defineModel<PracticeTable>({ required: true })

// Nobody can play a game among the players alone.
const counts = computed<readonly number[]>(() => SEATS.slice(gameOf(table.value.game).banked ? 0 : 1))
watchEffect(() => counts.value.includes(table.value.seats) || (table.value.seats = 2))
</script>

<template>
  <ChoiceField
    v-model="table.game"
    :label="t('practice.game')"
    :options="GAME_IDS"
    :word="(each) => t(`game.${each}`)"
  />
  <ChoiceField v-model="table.seats" :label="t('practice.seats')" :options="counts" :word="String" />
  <ChoiceField
    v-model="table.faults"
    :label="t('practice.faults')"
    :options="FAULT_RATES"
    :word="(each) => t(`practice.faults.${each}`)"
  />
</template>
