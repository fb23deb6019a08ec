import type { Game } from '#core/round/game.ts'
import { bonusEdge, houseEdge } from './odds/edges.ts'
import { BETS } from './play/bets.ts'
import { type Fact, factSchema, subjectOf } from './play/facts.ts'
import { blankFelt, type Felt, hasBets } from './play/felt.ts'
import { glance } from './play/glance.ts'
import { check, objection } from './play/legal.ts'
import { orderOfPlay } from './play/order-of-play.ts'
import * as oversight from './play/oversight.ts'
import { record } from './play/record.ts'
import { makeResult, makeRound, parseRound } from './play/round-file.ts'
import { parseRules, type Rules } from './play/rules.ts'
import { settle } from './play/settle.ts'
import { simulate } from './simulate.ts'
import { FACT_LAYOUTS, FIRST_RULES } from './stored.ts'

export interface HoldemBonus {
  readonly id: 'holdem-bonus'
  readonly rules: Rules
  readonly fact: Fact
  readonly felt: Felt
}

export const holdemBonus: Game<HoldemBonus> = {
  id: 'holdem-bonus',
  banked: true,
  bets: BETS,
  factSchema,
  factLayouts: FACT_LAYOUTS,
  firstRules: FIRST_RULES,
  earlierEngines: [],
  parseRules,
  blankFelt,
  record,
  hasBegun: hasBets,
  check,
  objection,
  oversight,
  glance,
  subjectOf,
  sitOut: (seat) => ({ type: 'sit-out', seat }),
  orderOfPlay,
  book: settle,
  edgeOn: (bet, rules) => (bet === 'ante' ? houseEdge(rules) : bet === 'bonus' ? bonusEdge(rules) : 0),
  parseRound,
  makeRound,
  makeResult,
  simulate,
}
