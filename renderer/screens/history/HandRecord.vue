<script setup lang="ts">
import { computed } from 'vue'
import { parseCards } from '#core/cards/notation.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { showAmount } from '#core/money/format.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordingOf } from '#locales/games/games.ts'
import { labelled, listed, wordCode } from '#locales/wording/text.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import SignedAmount from '#renderer/ui/money/SignedAmount.vue'
import SignatureLines from '#renderer/ui/print/SignatureLines.vue'
import { whichTable } from '#renderer/ui/school/table-name.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import MomentText from './MomentText.vue'
import RoundRecord from './RoundRecord.vue'
import { asKeyed, asPlayed, orderOfPlay, type RoundDetail } from './timeline.ts'

const { round, viewer } = defineProps<{ round: RoundDetail; viewer: Seat | null }>()

const play = computed(() => orderOfPlay(round))
const keyed = computed(() => asKeyed(round, viewer).moments)
const moments = computed(() => (play.value ? asPlayed(round, play.value, viewer).moments : keyed.value))
/** The order of play leaves these out. */
const takenBack = computed(() =>
  play.value ? keyed.value.filter(({ fate, correction }) => fate ?? correction) : [],
)
const felt = computed(() => feltOf(round))
const booking = computed(() => gameOf(round.game).book(felt.value))

function stakesOf(seat: Seat): string {
  const bets = round.bets.filter((each) => each.seat === seat)
  return listed(
    t,
    bets.map(({ bet, stake }) => `${wordCode(t, 'bet', bet)} ${showAmount(stake)}`),
  )
}
</script>

<template>
  <article class="paper print-only">
    <h1>
      {{ t('history.handRecord') }} · {{ t('common.round', { round: round.number }) }}
      <span v-if="round.source !== 'table'" class="tag">{{ t(`source.${round.source}`) }}</span>
    </h1>
    <p>
      {{
        [
          round.settings.tableName || whichTable(round.table),
          t(`game.${round.game}`),
          !gameOf(round.game).banked && t('value.practice'),
          showTime(round.startedAt),
          round.current.dealer,
          play && t(`replay.${play.keyed}`),
          round.uid,
        ]
          .filter(Boolean)
          .join(' · ')
      }}
    </p>
    <p v-if="booking.board.length">
      {{ t('common.board') }} <CardRow :cards="booking.board" :size="22" /> {{ t('common.dealer') }}
      <CardRow :cards="booking.dealerCards" :size="22" />
    </p>
    <table>
      <tbody>
        <tr v-for="{ seat, player, cards, outcome, net } in round.current.seats" :key="seat">
          <th>{{ t('common.seat', { seat }) }} {{ player }}</th>
          <td><CardRow :cards="parseCards(cards)" :size="17" /></td>
          <td>{{ stakesOf(seat) }}</td>
          <td class="number">{{ t(`outcome.${outcome}`) }}</td>
          <td class="number"><SignedAmount :amount="net" :currency="round.currency" /></td>
        </tr>
      </tbody>
    </table>
    <div class="small">
      <p v-for="line in wordingOf(round.game).result(t, felt)" :key="line">{{ line }}</p>
    </div>
    <p class="small soft">
      {{
        wordingOf(round.game)
          .rules(t, round.rules)
          .map(([name, value]) => labelled(t, name, value))
          .join(' · ')
      }}
    </p>
    <div class="entries">
      <p v-for="(moment, index) in moments" :key="index"><MomentText :moment /></p>
    </div>
    <div v-if="takenBack.length" class="entries">
      <b>{{ t('replay.takenBackTitle') }}</b>
      <p v-for="(moment, index) in takenBack" :key="index"><MomentText :moment /></p>
    </div>
    <div class="small"><RoundRecord :round /></div>
    <SignatureLines :roles="[t('common.dealer'), t('access.supervisor')]" />
  </article>
</template>

<style scoped>
.paper {
  font-size: 11px;
}

.paper > * + * {
  margin-top: 7px;
}

.small {
  font-size: 9.5px;
}

.entries {
  columns: 4;
  font-size: 8.5px;
}

.paper :deep(.tag) {
  padding: 0 3px;
  font-size: 0.9em;
}
</style>
