import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { codeOf, heightOf } from '#core/cards/card.ts'
import { bestHand, reaches } from '#core/cards/hand.ts'
import { largestLowest, type Pile, pileOf, pileWithin } from '#core/drills/piles.ts'
import { sum, times } from '#core/money/money.ts'
import type { House } from '#core/practice/game.ts'
import type { Sitter } from '#core/practice/players.ts'
import { MOST_CHIPS, pileReaching } from '#core/practice/stakes.ts'
import type { Style } from '#core/practice/terms.ts'
import { decisionValue } from '../odds/decision.ts'
import { flopBetValue, FOLD_VALUE } from '../odds/edges.ts'
import { startingHandOf } from '../odds/starting-hands.ts'
import { type Bet, type Decision, firstCardOf, type Street, STREET_RULES } from '../play/bets.ts'
import { holeLine } from '../play/bonus.ts'
import type { Rules } from '../play/rules.ts'
import { ordinaryDecision } from '../simulated/choosing.ts'
import { handOf, type Hands } from '../simulated/dealing.ts'

interface Habits {
  /** How often they play the Bonus. */
  readonly bonus: number
  /** Of this many stakes that come to mind they bet the largest, or below zero the smallest. */
  readonly nerve: Readonly<Record<'ante' | 'bonus', number>>
  /** With real cards the console cannot see theirs: how often they then bet the Flop, and later. */
  readonly blind: readonly [flop: number, later: number]
}

const HABITS: Readonly<Record<Style, Habits>> = {
  exact: { bonus: 0, nerve: { ante: -2, bonus: 1 }, blind: [0.95, 0.45] },
  timid: { bonus: 0.25, nerve: { ante: -4, bonus: -4 }, blind: [0.6, 0.15] },
  wild: { bonus: 0.7, nerve: { ante: 2, bonus: 1 }, blind: [1, 0.85] },
  'bonus-lover': { bonus: 1, nerve: { ante: -3, bonus: 2 }, blind: [0.8, 0.4] },
  mixer: { bonus: 0.5, nerve: { ante: 1, bonus: 1 }, blind: [0.85, 0.45] },
}

export function choosePiles(
  style: Style,
  { awkward, withBonus }: Readonly<Record<'awkward' | 'withBonus', boolean>>,
  { limits, chips }: House<Rules>,
  random: Random,
): Record<Bet, Pile> {
  const { nerve, bonus } = HABITS[style]
  const stacked = (pile: Pile): Pile => (style === 'mixer' ? random.shuffled(pile) : largestLowest(pile))
  function stake(bet: 'ante' | 'bonus'): Pile {
    const { min, max } = limits[bet]
    const piles = Array.from(
      { length: Math.abs(nerve[bet]) },
      () =>
        pileWithin(limits[bet], awkward || style === 'mixer', chips, random) ?? pileReaching(min, chips, max),
    )
    return stacked(known(piles.sort((one, other) => nerve[bet] * (sum(other) - sum(one)))[0]))
  }
  const ante = stake('ante')
  function inAntes(street: Street): Pile {
    const { antes } = STREET_RULES[street]
    const alike = Array<Pile>(antes).fill(ante).flat()
    // The same amount in other chips has to be read, and cannot just be matched for height.
    const recut =
      (alike.length > 8 || (awkward && random.chance(0.5))) &&
      pileOf(times(sum(ante), antes), chips, MOST_CHIPS)
    return stacked(recut || alike)
  }
  return {
    ...{ ante, flop: inAntes('flop'), turn: inAntes('turn'), river: inAntes('river') },
    bonus: random.chance(bonus) || withBonus ? stake('bonus') : [],
  }
}

export function chooseDecision(
  { seat, style }: Sitter,
  street: Street,
  hands: Hands | null,
  rules: Rules,
  random: Random,
): Decision {
  const decision = (bets: boolean): Decision => (bets ? 'bet' : STREET_RULES[street].decline)
  if (!hands || style === 'wild')
    return decision(random.chance(HABITS[style].blind[street === 'flop' ? 0 : 1]))
  const [hole, board] = [handOf(hands, seat), handOf(hands, 'board').slice(0, firstCardOf(street))]
  if (style === 'timid') {
    const isHigh = holeLine(hole) !== null || hole.some((card) => heightOf(card) > 8)
    return decision(street === 'flop' ? isHigh : reaches(bestHand(board, hole).name, 'two-pair'))
  }
  if (style !== 'exact') return ordinaryDecision(street, hands, seat, random)
  if (street === 'flop')
    return decision(
      flopBetValue(startingHandOf(codeOf(known(hole[0])), codeOf(known(hole[1]))), rules) >= FOLD_VALUE,
    )
  const { bet, check } = decisionValue(hole, board, rules)
  return decision(bet > check)
}
