import type { Game } from '#core/round/game.ts'
import { type Fact, factSchema, subjectOf } from './play/facts.ts'
import { blankFelt, type Felt } from './play/felt.ts'
import { glance, hide } from './play/glance.ts'
import { check } from './play/legal.ts'
import { amends, naming, opening, recognise } from './play/match.ts'
import * as oversight from './play/oversight.ts'
import { record } from './play/record.ts'
import { makeResult, makeRound, parseRound } from './play/round-file.ts'
import { parseRules, type Rules } from './play/rules.ts'
import { settle } from './play/settle.ts'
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
  glance,
  hide,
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
