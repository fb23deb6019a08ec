import type { Game } from '../round/game.ts'
import { type Fact, factSchema, subjectOf } from './facts.ts'
import { check } from './legal.ts'
import { amends, opening } from './match.ts'
import { record } from './record.ts'
import { makeResult, makeRound, parseRound } from './round-file.ts'
import { parseRules, type Rules } from './rules.ts'
import { settle } from './settle.ts'
import { blankSheet, type Sheet } from './sheet.ts'
import { simulate } from './simulate.ts'

export const indianPoker: Game<Rules, Fact, Sheet> = {
  id: 'indian-poker',
  engine: 1,
  banked: false,
  bets: ['pot'],
  factSchema,
  parseRules,
  blankSheet,
  record,
  hasBegun: (sheet) => sheet.dealt,
  check,
  objection: () => null,
  subjectOf,
  vacates: (fact) => (fact.type === 'leave' ? fact : null),
  book: settle,
  edgeOn: () => 0,
  carryOver: { opening, amends },
  parseRound,
  makeRound,
  makeResult,
  simulate,
}
