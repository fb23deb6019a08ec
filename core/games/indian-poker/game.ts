import type { Game } from '#core/round/game.ts'
import { type Fact, factSchema, subjectOf } from './facts.ts'
import { blankFelt, type Felt } from './felt.ts'
import { check } from './legal.ts'
import { amends, naming, opening, recognise } from './match.ts'
import * as oversight from './oversight.ts'
import { record } from './record.ts'
import { makeResult, makeRound, parseRound } from './round-file.ts'
import { parseRules, type Rules } from './rules.ts'
import { settle } from './settle.ts'
import { simulate } from './simulate.ts'
import { FACT_LAYOUTS, FIRST_RULES } from './stored.ts'

export interface IndianPoker {
  readonly id: 'indian-poker'
  readonly rules: Rules
  readonly fact: Fact
  readonly felt: Felt
}

export const indianPoker: Game<IndianPoker> = {
  id: 'indian-poker',
  banked: false,
  bets: ['pot'],
  factSchema,
  factLayouts: FACT_LAYOUTS,
  firstRules: FIRST_RULES,
  earlierEngines: [],
  parseRules,
  blankFelt,
  record,
  hasBegun: (felt) => felt.dealt,
  check,
  objection: () => null,
  oversight,
  subjectOf,
  naming,
  recognise,
  book: settle,
  edgeOn: () => 0,
  carryOver: { opening, amends },
  parseRound,
  makeRound,
  makeResult,
  simulate,
}
