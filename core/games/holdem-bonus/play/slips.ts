import { type Money, sum } from '#core/money/money.ts'
import { type Part, partOf } from './paying.ts'
import { BONUS_LINES, type BonusLine, type Rules } from './rules.ts'
import type { SettledSeat } from './settle.ts'

export const SLIPS = [
  'ante-paid',
  'ante-not-paid',
  'ante-taken',
  'tie-taken',
  'tie-paid',
  'win-taken',
  'win-pushed',
  'loss-paid',
  'loss-pushed',
  'suited-as-offsuit',
  'offsuit-as-suited',
  'bonus-missed-on-loss',
  'bonus-missed',
  'bonus-not-taken',
  'losing-bonus-paid',
  'wrong-line',
] as const
export type Slip = (typeof SLIPS)[number]

/** A slip, and the player's gain on that part if the dealer made it. */
type Candidate = readonly [slip: Slip, paid: number]

const OFFSUIT: Partial<Record<BonusLine, BonusLine>> = {
  aceKingSuited: 'aceKingOffsuit',
  aceQueenJackSuited: 'aceQueenJackOffsuit',
}

export function dueOn(seat: SettledSeat, part: Part): Money {
  return sum(seat.bets.filter(({ bet }) => partOf(bet) === part).map(({ net }) => net))
}

/** The known slip that gives `paid` on one part, if there is one. */
export function slipOn(seat: SettledSeat, part: Part, paid: Money, rules: Rules): Slip | undefined {
  return paid === dueOn(seat, part)
    ? undefined
    : candidates(seat, part, rules).find(([, amount]) => amount === paid)?.[0]
}

/** Each way to explain a seat's whole net: one slip, or failing that one on each part. */
export function slipsBehind(seat: SettledSeat, paid: Money, rules: Rules): Slip[][] {
  if (paid === seat.net) return []
  const rest = (other: number): Money => (paid - other) as Money
  const single = [
    slipOn(seat, 'main', rest(dueOn(seat, 'bonus')), rules),
    slipOn(seat, 'bonus', rest(dueOn(seat, 'main')), rules),
  ]
  if (single.some(Boolean)) return single.flatMap((slip) => (slip ? [[slip]] : []))
  const pairs = candidates(seat, 'main', rules).flatMap(([main, amount]) => {
    const bonus = slipOn(seat, 'bonus', rest(amount), rules)
    return bonus ? [[main, bonus]] : []
  })
  return pairs.slice(0, 1)
}

function candidates(seat: SettledSeat, part: Part, rules: Rules): Candidate[] {
  return part === 'main' ? mainSlips(seat) : bonusSlips(seat, rules)
}

function mainSlips({ bets, outcome }: SettledSeat): Candidate[] {
  const all = sum(bets.filter(({ bet }) => bet !== 'bonus').map(({ stake }) => stake))
  const ante = bets.find(({ bet }) => bet === 'ante')
  const streets = all - (ante?.stake ?? 0)
  if (outcome === 'tie')
    return [
      ['tie-taken', 0 - all],
      ['tie-paid', streets],
      ['tie-paid', all],
    ]
  if (outcome === 'lose')
    return [
      ['loss-pushed', 0],
      ['loss-paid', streets],
      ['loss-paid', all],
    ]
  if (outcome !== 'win' || !ante) return []
  const onAnte: Candidate = ante.result === 'win' ? ['ante-not-paid', streets] : ['ante-paid', all]
  return [onAnte, ['ante-taken', streets - ante.stake], ['win-pushed', 0], ['win-taken', 0 - all]]
}

function bonusSlips({ bets, line, outcome }: SettledSeat, { bonusPays }: Rules): Candidate[] {
  const bonus = bets.find(({ bet }) => bet === 'bonus')
  if (!bonus || outcome === 'void') return []
  const atOdds = BONUS_LINES.flatMap((other): Candidate[] => {
    const odds = bonusPays[other]
    return odds === null || other === line ? [] : [[slipOfOdds(line, other), bonus.stake * odds]]
  }).sort(([one], [other]) => Number(one === 'wrong-line') - Number(other === 'wrong-line'))
  if (!line) return [['bonus-not-taken', 0], ...atOdds]
  const missed = outcome === 'lose' || outcome === 'fold' ? 'bonus-missed-on-loss' : 'bonus-missed'
  return [[missed, 0 - bonus.stake], [missed, 0], ...atOdds]
}

function slipOfOdds(due: BonusLine | null, paidAs: BonusLine): Slip {
  if (!due) return 'losing-bonus-paid'
  if (OFFSUIT[due] === paidAs) return 'suited-as-offsuit'
  return OFFSUIT[paidAs] === due ? 'offsuit-as-suited' : 'wrong-line'
}
