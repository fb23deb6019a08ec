<script setup lang="ts">
import { computed } from 'vue'
import { type Bet, type Street, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import {
  decisionOf,
  type FeltSeat,
  hasFolded,
  hasLiveBonus,
  stakesOf,
} from '#core/games/holdem-bonus/play/felt.ts'
import { motionOf, type Part } from '#core/games/holdem-bonus/play/paying.ts'
import type { Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import type { SettledBet, SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { units } from '#core/money/money.ts'
import type { Settings } from '#core/table/settings.ts'
import { wordMotion } from '#locales/games/holdem-bonus/result.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { capitalise } from '#locales/wording/text.ts'
import FitText from '#renderer/ui/controls/FitText.vue'
import SeatBanner, { type Tone } from '#renderer/ui/felt/SeatBanner.vue'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'
import { isSamePlace, type Place } from '../keying/state/cursor.ts'

export interface SeatBets {
  facts: FeltSeat
  rules: Rules
  result?: SettledSeat
  settings: Settings
  /** The street whose chips are going down now. */
  street?: Street
  at?: Place
  /** The part that is being paid now. */
  part?: Part
}

const { facts, rules, result, settings, street, at } = defineProps<SeatBets>()

interface Banner {
  readonly tone: Tone
  readonly text: string
}

const ROWS: readonly Bet[] = ['bonus', 'ante', ...STREETS]
const ACTIONS = { win: 'pay', lose: 'take', push: 'push', void: 'refund' } as const

const stakes = computed(() => new Map(stakesOf(facts).map(({ bet, stake }) => [bet, stake])))
const owed = computed(() => (street && !result ? stakes.value.get(street) : undefined))

// Five-figure amounts leave no room for a verb, so a sign stands for it.
const terse = computed(() => facts.ante >= units(1000))

function wordResult({ result: ending, net }: SettledBet): string {
  if (ending !== 'win') return t(`action.${ACTIONS[ending]}`).toLowerCase()
  return terse.value ? showSigned(net) : t('motion.pay', { amount: showAmount(net) })
}

const rows = computed(() =>
  ROWS.map((bet) => {
    const { seat } = facts
    const stake = stakes.value.get(bet)
    const settled = result?.bets.find((each) => each.bet === bet)
    const slot: Slot =
      bet === 'ante' || bet === 'bonus'
        ? { kind: 'amount', seat, bet }
        : { kind: 'decision', seat, street: bet }
    const checked = slot.kind === 'decision' && isChecked(slot.street)
    return {
      bet,
      label: t(`bet.${bet}`),
      stake: stake ? showAmount(stake) : '',
      ending: settled ? wordResult(settled) : stake ? '' : checked ? t('decision.check').toLowerCase() : '–',
      classes: [settled?.result, { idle: !stake, keying: isSamePlace(at, slot) }],
    }
  }),
)

/** The main bets share one size of type. A long Bonus shrinks only its own row. */
function widest(among: typeof rows.value): string {
  return among
    .map((row) => `${row.label}  ${row.stake}  ${row.ending}`)
    .reduce((one, other) => (other.length > one.length ? other : one))
}

const status = computed(() => {
  if (result?.showdown) return capitalise(wordHand(t, result.showdown.player))
  if (result) return t(`outcome.${result.outcome}`)
  return hasFolded(facts) ? t('outcome.fold') : ''
})

const bonusBanner = computed((): Banner | null => {
  const motion = result && motionOf(result, 'bonus')
  if (motion) return { tone: motion.action, text: wordMotion(t, motion, settings.currency) }
  return hasFolded(facts) && hasLiveBonus(facts, rules) ? { tone: 'owes', text: t('table.bonusLive') } : null
})

const mainBanner = computed((): Banner => {
  const motion = result && motionOf(result, 'main')
  const ante = showAmount(facts.ante, settings.currency)
  if (hasFolded(facts) && motion?.action !== 'refund') {
    return street === 'flop'
      ? { tone: 'take', text: t('motion.take', { amount: ante }) }
      : { tone: 'plain', text: t('table.taken', { amount: ante }) }
  }
  if (motion) return { tone: motion.action, text: wordMotion(t, motion, settings.currency) }
  if (owed.value)
    return { tone: 'owes', text: t('table.owes', { amount: showAmount(owed.value, settings.currency) }) }
  return isChecked(street) ? { tone: 'push', text: t('decision.check') } : { tone: 'plain', text: '' }
})

function isChecked(on: Street | undefined): boolean {
  return on !== undefined && decisionOf(facts, on) === 'check'
}
</script>

<template>
  <div class="status"><FitText :text="status" :size="15" /></div>
  <div class="rows">
    <FitText
      v-for="row in rows"
      :key="row.bet"
      :text="row.bet === 'bonus' ? widest(rows) : widest(rows.slice(1))"
      :size="15"
      class="bet"
      :class="row.classes"
      :data-bet="row.bet"
    >
      <span class="label">{{ row.label }}</span>{{ ' ' }}<span class="stake">{{ row.stake }}</span
      >{{ ' ' }}<b>{{ row.ending }}</b>
    </FitText>
  </div>
  <SeatBanner
    v-if="bonusBanner"
    v-bind="bonusBanner"
    :label="t('part.bonus')"
    :current="part === 'bonus'"
    data-test="bonus"
  />
  <div v-else class="owed">
    <ChipCut v-if="owed" :amount="owed" :chips="settings.chips" :size="34" :within="126" />
  </div>
  <SeatBanner v-bind="mainBanner" :current="part === 'main'" data-test="main-bets" />
</template>

<style scoped>
.status,
.rows {
  container-type: size;
  margin: 0 8px;
  pointer-events: none;
}

.status {
  height: 28px;
  font-weight: 600;
  line-height: 28px;
  text-align: center;
}

.rows {
  flex: 1;
}

.bet {
  display: flex;
  gap: 0.4em;
  height: 21.5px;
  margin: 0 -4px;
  padding: 0 4px;
  border-radius: 4px;
  line-height: 21.5px;
}

.label {
  flex: 0 1 3.1em;
  color: var(--soft);
}

.stake {
  flex: 1;
}

.bet:has(b:empty) .stake {
  text-align: right;
}

b:empty {
  display: none;
}

.idle b,
.idle .label {
  color: #80958b;
  font-weight: 400;
}

.keying {
  background: #3d3415;
  box-shadow: 0 0 0 1px var(--gold);
}

.keying span,
.keying b {
  color: var(--gold);
}

.win b {
  color: var(--pay);
}

.lose b {
  color: var(--take);
}

.owed {
  display: flex;
  justify-content: center;
  height: 40px;
}

:is(.owed, .banner) {
  pointer-events: none;
}
</style>
