import { cutChips } from '#core/money/cut.ts'
import { type Money, times } from '#core/money/money.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Rules } from './rules.ts'

export interface Unpayable {
  readonly bet: 'ante' | 'bonus'
  readonly stake: Money
  readonly odds: number
  readonly payout: Money
}

/** Payouts at the table's limits that its chips cannot make. A stake made of chips can always be paid at whole odds. */
export function unpayablePayouts({ limits, chips }: Stakes, rules: Rules): Unpayable[] {
  const bonusOdds = Object.values(rules.bonusPays).filter((odds) => odds !== null)
  return (['ante', 'bonus'] as const).flatMap((bet) =>
    [...new Set([limits[bet].min, limits[bet].max])].flatMap((stake) =>
      (bet === 'ante' ? [1] : bonusOdds)
        .map((odds) => ({ bet, stake, odds, payout: times(stake, odds) }))
        .filter(({ payout }) => cutChips(payout, chips).short > 0)
        .slice(-1),
    ),
  )
}
