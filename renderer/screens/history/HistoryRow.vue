<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { parseCards } from '#core/cards/notation.ts'
import { gameOf } from '#core/games/games.ts'
import type { Seat } from '#core/round/seat.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import { whichTable } from '#renderer/ui/school/table-name.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

defineProps<{ row: Output<'history.page'>['rows'][number]; seat?: Seat }>()
</script>

<template>
  <RouterLink
    :to="{ path: `/history/${row.number}`, query: { seat } }"
    class="round"
    :data-round="row.number"
  >
    <span class="which">
      <span
        ><b>{{ row.number }}</b> <span class="when">{{ showTime(row.startedAt, 'short') }}</span></span
      >
      <span class="soft one-line">{{
        [whichTable(row.table), row.dealer ?? t(`game.${row.game}`)].filter(Boolean).join(' · ')
      }}</span>
      <span class="tags">
        <span v-if="row.source !== 'table'" class="tag source">{{ t(`source.${row.source}`) }}</span>
        <span v-if="row.mistakes !== null" class="tag" :class="row.mistakes ? 'wrong' : 'right'"
          >{{ t('training.payFirst') }} {{ row.mistakes ? '✕' : '✓' }}</span
        >
        <span v-if="row.reassigned" class="tag">{{ t('revision.reassignment') }}</span>
        <span v-for="mark in row.marks" :key="mark" class="tag">{{
          t(mark === 'voided' && row.void === 'seat' ? 'history.seatVoid' : `mark.${mark}`)
        }}</span>
      </span>
    </span>
    <span class="shared">
      <template v-if="row.board || row.dealerCards">
        <CardRow :cards="parseCards(row.board)" :size="22" />
        <span class="soft"
          >{{ t('common.dealer') }} <CardRow :cards="parseCards(row.dealerCards)" :size="22"
        /></span>
      </template>
      <span v-else-if="row.dealer" class="soft">{{ t(`game.${row.game}`) }}</span>
    </span>
    <span
      v-for="each in row.seats"
      :key="each.seat"
      class="seat"
      :class="{ sought: each.seat === seat }"
      :style="{ '--column': each.seat + 2 }"
    >
      <span class="one-line soft">{{ each.seat }} {{ each.player }}</span>
      <span class="row"
        ><CardRow :cards="parseCards(each.cards)" :size="22" /><SignedAmount :amount="each.net"
      /></span>
      <span class="one-line">{{ each.hand ? t(`hand.${each.hand}`) : t(`outcome.${each.outcome}`) }}</span>
    </span>
    <span v-if="!gameOf(row.game).banked" class="house"
      ><span class="soft">{{ t('value.practice') }}</span></span
    >
    <span v-else class="house"
      ><span class="soft">{{ t('common.house') }}</span
      ><SignedAmount :amount="row.houseNet" :currency="row.currency"
    /></span>
  </RouterLink>
</template>

<style scoped>
.round {
  display: grid;
  grid-template-columns: 160px 126px repeat(7, minmax(0, 1fr)) 86px;
  align-items: center;
  gap: 6px;
  padding: 6px 12px;
  border-radius: 10px;
  background: var(--surface);
  color: inherit;
  font-size: 13px;
  text-decoration: none;
}

.round:hover {
  background: var(--raised);
}

.round > span {
  display: grid;
  gap: 2px;
  min-width: 0;
}

b {
  margin-right: 4px;
  font-size: 18px;
}

.tags {
  display: flex;
  flex-wrap: wrap;
  gap: 3px 4px;
}

.wrong {
  color: var(--take);
}

.right {
  color: var(--pay);
}

.source {
  color: var(--soft);
}

.seat {
  grid-column: var(--column);
  align-self: stretch;
  align-content: space-between;
  padding: 2px 6px;
  border-radius: 6px;
  background: var(--seat);
}

.sought {
  box-shadow: 0 0 0 1px var(--gold);
}

.row {
  justify-content: space-between;
  gap: 0 4px;
  font-weight: 600;
}

.house {
  grid-column: 10;
  justify-items: end;
  font-size: 15px;
  font-weight: 600;
}

.house .soft {
  font-size: 12px;
  font-weight: 400;
  text-align: right;
}

@media (width < 1200px) {
  .round {
    grid-template-columns: 110px 120px repeat(7, minmax(0, 1fr)) 70px;
    gap: 4px;
    padding-inline: 8px;
    font-size: 12px;
  }
}

/* The seats go under the round, as many to a line as fit. */
@media (width < 900px) {
  .round {
    grid-template-columns: repeat(auto-fill, minmax(min(124px, 27vw), 1fr));
  }

  .seat {
    grid-column: auto;
  }

  .house {
    grid-area: 1 / -2;
  }
}
</style>
