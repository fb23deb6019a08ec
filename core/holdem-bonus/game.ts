import type { Game } from '../round/game.ts'
import { type Fact, factSchema, subjectOf } from './facts.ts'
import { check, objection } from './legal.ts'
import { record } from './record.ts'
import { makeResult, makeRound, parseRound } from './round-file.ts'
import { parseRules, type Rules } from './rules.ts'
import { settle } from './settle.ts'
import { blankSheet, hasBets, type Sheet } from './sheet.ts'
import { simulate } from './simulate.ts'
import { BETS } from './bets.ts'
import { bonusEdge, houseEdge } from '../odds/edges.ts'

export const holdemBonus: Game<Rules, Fact, Sheet> = {
  id: 'holdem-bonus',
  engine: 1,
  banked: true,
  bets: BETS,
  factSchema,
  parseRules,
  blankSheet,
  record,
  hasBegun: hasBets,
  check,
  objection,
  subjectOf,
  book: settle,
  edgeOn: (bet, rules) => (bet === 'ante' ? houseEdge(rules) : bet === 'bonus' ? bonusEdge(rules) : 0),
  parseRound,
  makeRound,
  makeResult,
  simulate,
}
