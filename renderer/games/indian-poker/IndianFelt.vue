<script setup lang="ts">
import { computed } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Card, Rank } from '#core/cards/card.ts'
import { bettingOf, lastActionOf } from '#core/games/indian-poker/betting.ts'
import { buttonOf, type Felt, stackNeeded } from '#core/games/indian-poker/felt.ts'
import { isMatchPlayed } from '#core/games/indian-poker/match.ts'
import { promptOf } from '#core/games/indian-poker/prompt.ts'
import { putIn, settle } from '#core/games/indian-poker/settle.ts'
import { standingsOf } from '#core/games/indian-poker/standings.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { minus, sum, units, ZERO } from '#core/money/money.ts'
import { type BySeat, type Seat, SEATS } from '#core/round/seat.ts'
import CardSpot from '#renderer/ui/cards/CardSpot.vue'
import FitText from '#renderer/ui/controls/FitText.vue'
import FeltTable from '#renderer/ui/felt/FeltTable.vue'
import SeatBanner, { type Tone } from '#renderer/ui/felt/SeatBanner.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import { goesBy } from '#renderer/ui/people/goes-by.ts'
import { t } from '#renderer/ui/words/words.ts'
import MatchStandings from './MatchStandings.vue'

const { felt, players, seen } = defineProps<{
  felt: Felt
  players: BySeat<string>
  current: Seat | null
  keying?: boolean
  rank?: Rank | null
  /** The cards as one player saw them, in place of those on the felt. */
  seen?: BySeat<Card | null>
}>()
defineEmits<{ pickSeat: [seat: Seat] }>()

const betting = computed(() => bettingOf(felt))
const settlement = computed(() => (promptOf(felt).kind === 'result' ? settle(felt) : null))
const standings = computed(() => standingsOf(felt, players, goesBy))
const pot = computed(
  () =>
    settlement.value?.pot ?? (felt.dealt ? sum(SEATS.map((seat) => putIn(felt, betting.value, seat))) : ZERO),
)

function viewOf(seat: Seat): {
  rows: [string, string][]
  status: string
  banner: { tone: Tone; text: string }
  card: Card | null
} {
  const { stack, card } = known(felt.seats[seat])
  const shown = { card: seen ? (seen[seat] ?? null) : card, status: '' }
  const stackRow = (amount: typeof stack): [string, string] => [t('indian.stack'), showAmount(amount)]
  if (!betting.value.order.includes(seat)) {
    const status = t('indian.short', { amount: showAmount(stackNeeded(felt.rules)) })
    return { ...shown, status, rows: [stackRow(stack)], banner: { tone: 'plain', text: t('indian.sitsOut') } }
  }
  if (!felt.dealt) return { ...shown, rows: [stackRow(stack)], banner: { tone: 'plain', text: '' } }

  const result = settlement.value?.seats.find((each) => each.seat === seat)
  if (result) {
    const rows: [string, string][] = [
      [t('indian.received'), showAmount(result.received)],
      [t('indian.gain'), showSigned(result.net)],
      [t('indian.newStack'), showAmount(result.stack)],
    ]
    const banner =
      result.received > 0
        ? ({ tone: 'pay', text: t('indian.receives', { amount: showAmount(result.received) }) } as const)
        : undefined
    return {
      ...shown,
      status: result.oddChip ? t('indian.oddChip') : '',
      rows,
      banner: banner ?? { tone: 'plain', text: t(`outcome.${result.outcome}`) },
    }
  }
  const paid = putIn(felt, betting.value, seat)
  const last = lastActionOf(betting.value, seat)
  const text = betting.value.waiting[0] === seat ? t('indian.toAct') : last ? t(`decision.${last}`) : ''
  const tone =
    betting.value.waiting[0] === seat
      ? 'refund'
      : last === 'bet' || last === 'call'
        ? 'owes'
        : last === 'check'
          ? 'push'
          : 'plain'
  return {
    ...shown,
    rows: [[t('indian.inPot'), showAmount(paid)], stackRow(minus(stack, paid))],
    banner: { tone, text },
  }
}

const views = computed(() => SEATS.map((seat) => ({ seat, view: felt.seats[seat] && viewOf(seat) })))
</script>

<template>
  <FeltTable>
    <template #seats>
      <SeatFrame
        v-for="{ seat, view } in views"
        :key="seat"
        :seat
        :name="players[seat]"
        :empty="!view"
        :current="seat === current"
        pickable
        @pick="$emit('pickSeat', seat)"
      >
        <span
          v-if="betting.order.length > 1 && seat === buttonOf(felt)"
          class="marker"
          role="img"
          :aria-label="t('indian.button')"
          data-test="button"
          >D</span
        >
        <div v-if="view" class="inside">
          <div class="card-place">
            <CardSpot
              :card="view.card"
              :label="t('indian.card', { seat })"
              :current="keying && seat === current"
              :rank
              :plays="!seen && settlement?.winners.includes(seat)"
              :face-down="
                !view.card &&
                felt.dealt &&
                !(keying && seat === current) &&
                (seen ? betting.order : betting.alive).includes(seat)
              "
            />
          </div>
          <div class="lines">
            <FitText :text="view.status" :size="14" class="status" />
            <FitText
              v-for="([label, value], index) in view.rows"
              :key="label"
              :text="`${label}   ${value}`"
              :size="18"
              class="line"
            >
              <span class="soft">{{ label }}</span>
              <b :data-test="index === view.rows.length - 1 ? 'stack' : undefined">{{ value }}</b>
            </FitText>
          </div>
          <SeatBanner v-bind="view.banner" />
        </div>
      </SeatFrame>
    </template>
    <template #left>
      <div class="placard">
        <b v-if="!isMatchPlayed(felt)">{{
          t('indian.roundOf', { round: felt.round, rounds: felt.rules.rounds })
        }}</b>
        <p>
          {{
            t('indian.stakes', {
              ante: showAmount(units(felt.rules.ante)),
              bet: showAmount(units(felt.rules.bet)),
            })
          }}
        </p>
        <p v-if="felt.rules.suitsBreakTies">{{ t('setting.suitsBreakTies') }}</p>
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
.inside {
  display: flex;
  flex: 1;
  flex-direction: column;
  pointer-events: none;
}

.card-place {
  --card: 84px;

  padding-top: 8px;
  text-align: center;
}

.marker {
  position: absolute;
  top: 34px;
  right: 3px;
  z-index: 1;
  width: 32px;
  border-radius: 50%;
  background: var(--gold);
  color: #1d1704;
  font-weight: 800;
  line-height: 32px;
  text-align: center;
  pointer-events: none;
}

.lines {
  container-type: inline-size;
  display: grid;
  flex: 1;
  align-content: end;
  margin: 0 10px 8px;
}

.status {
  color: var(--gold);
  text-align: center;
}

.line {
  display: flex;
  justify-content: space-between;
}

.placard {
  color: #d0e2d9;
}

.pot {
  min-width: 240px;
  margin-right: 150px;
  padding: 10px 36px;
  border: 2px solid #5d8a79;
  border-radius: 80px;
  font-size: 22px;
  text-align: center;
}

.pot b {
  margin-left: 10px;
  font-size: 60px;
  vertical-align: middle;
}
</style>
