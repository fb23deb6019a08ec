<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { gameOf } from '#core/games/games.ts'
import { wordCode } from '#locales/wording/text.ts'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { type FloorTable, wordSummons } from '#renderer/ui/school/floor.ts'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import MiniFelt from './MiniFelt.vue'

const { table } = defineProps<{ table: FloorTable }>()

const step = computed(() => {
  const { game, glance, awaySince } = table
  if (awaySince !== null) return t('floor.away', { time: showTime(awaySince, 'short') })
  return [
    !gameOf(game).banked && t(`game.${game}`),
    glance ? wordCode(t, 'phase', glance.phase) : t('floor.between'),
    glance?.seat && t('at.seat', { value: glance.seat }),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <RouterLink
    class="box"
    :class="{ calling: table.summons, away: table.awaySince !== null }"
    :to="`/pit/floor/${table.id}`"
    :data-table="table.id"
  >
    <div class="heading">
      <h2 class="one-line">{{ tableName(table.id) }}</h2>
      <span v-if="table.testing" class="tag">{{ t('training.test') }}</span>
      <span class="soft one-line">{{ table.dealer }}</span>
    </div>
    <MiniFelt :glance="table.glance" />
    <b>{{ step }}</b>
    <dl v-if="table.shift" class="figures">
      <div>
        <dt>{{ t('floor.pace') }}</dt>
        <dd>{{ table.shift.roundsAnHour ?? '–' }}</dd>
      </div>
      <div>
        <dt>{{ t('floor.mispays') }}</dt>
        <dd>{{ table.shift.mispays }}</dd>
      </div>
      <div>
        <dt>{{ t('common.house') }}</dt>
        <dd><SignedAmount :amount="table.shift.houseNet" :currency="table.shift.currency" /></dd>
      </div>
    </dl>
    <span v-if="table.summons" class="button primary">{{ wordSummons(table.summons) }}</span>
  </RouterLink>
</template>

<style scoped>
.box {
  gap: 8px;
  padding: 12px 14px;
  color: inherit;
  text-decoration: none;
}

.heading {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
}

.figures {
  gap: 4px 20px;
  font-size: 15px;
}

.button {
  padding-block: 8px;
}

.calling {
  box-shadow: 0 0 0 3px var(--gold);
}

.away .felt {
  opacity: 0.3;
}
</style>
