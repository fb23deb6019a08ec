import { known } from '#core/base/invariant.ts'
import { type Card, rankOf, suitOf } from '#core/cards/card.ts'
import type { BonusLine, Rules } from './rules.ts'

/** The line that two hole cards make by themselves. */
export function holeLine(hole: readonly Card[]): BonusLine | null {
  const [first, second] = [known(hole[0]), known(hole[1])]
  const [one, other] = [rankOf(first), rankOf(second)]
  if (one === other) return one === 'A' ? 'aces' : 'KQJ'.includes(one) ? 'highPair' : 'lowPair'
  const withAce = one === 'A' ? other : other === 'A' ? one : null
  const suited = suitOf(first) === suitOf(second)
  if (withAce === 'K') return suited ? 'aceKingSuited' : 'aceKingOffsuit'
  if (withAce === 'Q' || withAce === 'J') return suited ? 'aceQueenJackSuited' : 'aceQueenJackOffsuit'
  return null
}

export function dependsOnDealer(hole: readonly Card[], rules: Rules): boolean {
  return rules.bonusPays.acesVersusAces !== null && holeLine(hole) === 'aces'
}

/** `dealer` is looked at only where `dependsOnDealer` says so. */
export function bonusLine(hole: readonly Card[], dealer: readonly Card[], rules: Rules): BonusLine | null {
  return dependsOnDealer(hole, rules) && holeLine(dealer) === 'aces' ? 'acesVersusAces' : holeLine(hole)
}

export function bonusOdds(line: BonusLine, rules: Rules): number {
  return known(rules.bonusPays[line], 'odds')
}
