import { type Card, codeOf, DECK } from '#core/cards/card.ts'
import { nameOf } from '#core/cards/hand.ts'
import { keyOfCode, placeOfSeven } from '#core/cards/perfect-hash.ts'
import { strengthOfCodes } from '#core/cards/strength.ts'
import { STREET_RULES } from '../play/bets.ts'
import type { Rules } from '../play/rules.ts'
import { antePays } from '../play/settle.ts'

interface Evaluator {
  readonly keyOfCode: typeof keyOfCode
  readonly rank: typeof placeOfSeven
}

/** The whole main game's expected net in Antes, with best play afterwards. */
export interface DecisionValue {
  readonly bet: number
  readonly check: number
}

/** What one Ante's worth of each kind of bet gains, on average. */
interface Gains {
  even: number
  ante: number
}

/**
 * The Turn decision on three board cards, or the River decision on four (with the Turn checked),
 * over every card to come and every dealer's hand. The benchmark passes another evaluator.
 */
export function decisionValue(
  hole: readonly Card[],
  board: readonly Card[],
  rules: Rules,
  evaluator: Evaluator = { keyOfCode, rank: placeOfSeven },
): DecisionValue {
  const unseen = DECK.filter((card) => !hole.includes(card) && !board.includes(card)).map(codeOf)
  const known = [...hole, ...board].map(codeOf)
  const total: Gains = { even: 0, ante: 0 }
  // The even-money gain for each turn card, which decides the River bet.
  const byTurn = new Float64Array(52)
  const runouts = unseen.flatMap((card, index) =>
    board.length === 4 ? [[card]] : unseen.slice(index + 1).map((other) => [card, other]),
  )
  for (const runout of runouts) {
    const seven = [...known, ...runout]
    const { even, ante } = showdownGains(
      seven.map(evaluator.keyOfCode),
      unseen.filter((card) => !runout.includes(card)).map(evaluator.keyOfCode),
      antePays(nameOf(strengthOfCodes(seven)), rules),
      evaluator.rank,
    )
    total.even += even / runouts.length
    total.ante += ante / runouts.length
    for (const card of runout) byTurn[card] = (byTurn[card] ?? 0) + even / (2 * runouts.length)
  }
  const river = board.length === 4 ? 0 : byTurn.reduce((gain, each) => gain + Math.max(0, each), 0)
  const check = total.ante + STREET_RULES.flop.antes * total.even + river
  return { bet: check + total.even, check }
}

function showdownGains(
  [x = 0, y = 0, a = 0, b = 0, c = 0, d = 0, e = 0]: number[],
  deck: number[],
  qualified: boolean,
  rank: Evaluator['rank'],
): Gains {
  const mine = rank(a, b, c, d, e, x, y)
  let wins = 0
  let losses = 0
  for (let first = 1; first < deck.length; first++) {
    const one = deck[first] ?? 0
    for (let second = 0; second < first; second++) {
      const theirs = rank(a, b, c, d, e, one, deck[second] ?? 0)
      wins += (theirs - mine) >>> 31
      losses += (mine - theirs) >>> 31
    }
  }
  const hands = (deck.length * (deck.length - 1)) / 2
  return { even: (wins - losses) / hands, ante: ((qualified ? wins : 0) - losses) / hands }
}
