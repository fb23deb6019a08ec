<script setup lang="ts">
import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed } from 'vue'
import type { Card, Rank } from '#core/cards/card.ts'
import { bettingOf } from '#core/games/indian-poker/play/betting.ts'
import { buttonOf, type Felt } from '#core/games/indian-poker/play/felt.ts'
import { isMatchPlayed } from '#core/games/indian-poker/play/match.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { putIn, settle } from '#core/games/indian-poker/play/settle.ts'
import { standingsOf } from '#core/games/indian-poker/play/standings.ts'
import { showAmount } from '#core/money/format.ts'
import { sum, ZERO } from '#core/money/money.ts'
import { type BySeat, type Seat, SEATS } from '#core/round/seat.ts'
import { wordIndianPlacard } from '#locales/games/indian-poker/wording.ts'
import FeltTable from '#renderer/ui/felt/FeltTable.vue'
import { goesBy } from '#renderer/ui/people/goes-by.ts'
import { t } from '#renderer/ui/words/words.ts'
import IndianSeat from './IndianSeat.vue'
import MatchStandings from './MatchStandings.vue'
import { viewOfSeat } from './seat-view.ts'

const { felt, players, current, keying, rank, seen, byCamera } = defineProps<{
  felt: Felt
  players: BySeat<string>
  current: Seat | null
  byCamera?: readonly Card[]
  keying?: boolean
  rank?: Rank | null
  /** A tap on a seat's plate is for its player, and not for the seat. */
  nameable?: boolean
  /** The cards as one player saw them, in place of those on the felt. */
  seen?: BySeat<Card | null>
}>()
defineEmits<{ pickSeat: [seat: Seat]; pickPlayer: [seat: Seat] }>()

const betting = computed(() => bettingOf(felt))
const settlement = computed(() => (promptOf(felt).kind === 'result' ? settle(felt) : null))
const standings = computed(() => standingsOf(felt, players, goesBy))
const pot = computed(
  () =>
    settlement.value?.pot ?? (felt.dealt ? sum(SEATS.map((seat) => putIn(felt, betting.value, seat))) : ZERO),
)

const places = computed((before?: InstanceType<typeof IndianSeat>['$props'][]) => {
  const { order, alive } = betting.value
  const all = SEATS.map((seat) => {
    const facts = felt.seats[seat]
    const card = (seen ? seen[seat] : facts?.card) ?? null
    const isKeyed = keying && seat === current
    return {
      ...{ seat, name: players[seat], current: seat === current },
      hasButton: order.length > 1 && seat === buttonOf(felt),
      mark: card && byCamera?.includes(card) ? ('camera' as const) : undefined,
      spot: {
        ...{ card, current: isKeyed, rank: isKeyed ? rank : null },
        plays: !seen && settlement.value?.winners.includes(seat),
        faceDown: !card && felt.dealt && (seen ? order : alive).includes(seat),
      },
      view: facts && viewOfSeat(felt, betting.value, seat, settlement.value),
    }
  })
  return replaceEqualDeep(before, all)
})
</script>

<template>
  <FeltTable>
    <template #seats>
      <IndianSeat
        v-for="place in places"
        :key="place.seat"
        v-bind="place"
        pickable
        :nameable
        @pick-seat="$emit('pickSeat', place.seat)"
        @pick-player="$emit('pickPlayer', place.seat)"
      />
    </template>
    <template #left>
      <div class="placard">
        <b v-if="!isMatchPlayed(felt)">{{
          t('indian.roundOf', { round: felt.round, rounds: felt.rules.rounds })
        }}</b>
        <p v-for="line in wordIndianPlacard(t, felt)" :key="line">{{ line }}</p>
      </div>
    </template>
    <MatchStandings v-if="standings" :standings />
    <p v-else class="pot">
      {{ t('indian.pot') }} <b data-test="pot">{{ showAmount(pot) }}</b>
    </p>
    <template #right><slot /></template>
  </FeltTable>
</template>

<style scoped>
.placard {
  color: var(--print);
}

.pot {
  min-width: 240px;
  padding: 2px 36px;
  border: 2px solid var(--ring);
  border-radius: 80px;
  font-size: 22px;
  text-align: center;
}

.pot b {
  margin-left: 10px;
  font-size: 56px;
  vertical-align: middle;
}
</style>
