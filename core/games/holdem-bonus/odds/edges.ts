import { known } from '#core/base/invariant.ts'
import { type Card, DECK, RANKS } from '#core/cards/card.ts'
import { STREET_RULES } from '../play/bets.ts'
import { bonusLine, bonusOdds, dependsOnDealer } from '../play/bonus.ts'
import type { Rules } from '../play/rules.ts'
import counted from './counts.json' with { type: 'json' }
import { type Counts, HOLDINGS } from './starting-hands.ts'

const COUNTS = counted as unknown as Readonly<Record<string, Counts>>

export const FOLD_VALUE = -1

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count
}

function holdingsOf(hand: string): number {
  return hand.endsWith('s') ? 4 : hand.endsWith('o') ? 12 : 6
}

/** What making the Flop bet is worth, in Antes, with best play afterwards. */
export function flopBetValue(hand: string, { anteQualifier }: Rules): number {
  const [even, withFlush, withStraight, turnBet, riverBet] = known(COUNTS[hand], 'starting hand')
  const showdown =
    (STREET_RULES.flop.antes * even + (anteQualifier === 'flush' ? withFlush : withStraight)) / choose(50, 5)
  const later = turnBet / (choose(50, 3) * 47 * 46) + riverBet / (choose(50, 4) * 46)
  return (showdown + later) / (holdingsOf(hand) * choose(45, 2))
}

/** The share of each Ante that the house keeps under best play. */
export function houseEdge(rules: Rules): number {
  return (
    -Object.keys(COUNTS).reduce(
      (sum, hand) => sum + holdingsOf(hand) * Math.max(FOLD_VALUE, flopBetValue(hand, rules)),
      0,
    ) / HOLDINGS.length
  )
}

export function handsToFold(rules: Rules): string[] {
  const height = (hand: string, place: number): number => RANKS.findIndex((rank) => rank === hand[place])
  return Object.keys(COUNTS)
    .filter((hand) => flopBetValue(hand, rules) < FOLD_VALUE)
    .sort((one, other) => height(one, 1) - height(other, 1) || height(one, 0) - height(other, 0))
}

/** What a fold does to the Bonus makes no difference, because best play folds no hand that the Bonus pays. */
export function bonusEdge(rules: Rules): number {
  const holdings = HOLDINGS.map((codes) => codes.map((code) => known(DECK[code])))
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length
  function net(hole: Card[], dealer: Card[]): number {
    const line = bonusLine(hole, dealer, rules)
    return line ? bonusOdds(line, rules) : -1
  }
  const against = (hole: Card[]): Card[][] =>
    dependsOnDealer(hole, rules)
      ? holdings.filter((dealer) => !dealer.some((card) => hole.includes(card)))
      : [[]]
  return -mean(holdings.map((hole) => mean(against(hole).map((dealer) => net(hole, dealer)))))
}
