import type { Skill } from '#core/drills/skills.ts'
import type { Mistake, Question } from '#core/games/drills.ts'
import type { FactOf, FeltOf, GameId, RulesOf } from '#core/games/games.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Translate } from '../phrases/catalogue.ts'
import type { Particular } from '../wording/particulars.ts'
import type { Place } from '../wording/place.ts'
import { wordHoldemSkill, wordHoldemSolution, wordWhyMistaken } from './holdem-bonus/drills.ts'
import { wordHoldemFact, wordHoldemPlacard, wordHoldemRules } from './holdem-bonus/facts.ts'
import { holdemParticulars } from './holdem-bonus/particulars.ts'
import { placesAtTable } from './holdem-bonus/places.ts'
import { wordHoldemResult } from './holdem-bonus/result.ts'
import { nameRulingAfterPayout } from './holdem-bonus/rulings.ts'
import { indianParticulars } from './indian-poker/particulars.ts'
import {
  wordIndianFact,
  wordIndianPlacard,
  wordIndianResult,
  wordIndianRules,
  wordIndianSkill,
  wordShares,
  wordWrongShare,
} from './indian-poker/wording.ts'

/** What each game has to say for itself, so that history and the command line need not know it. */
export interface GameWording<G extends GameId> {
  /** Given a `viewer`, it leaves out what the player in that seat could not see. */
  fact(t: Translate, fact: FactOf<G>, viewer?: Seat | null): string
  /** Each rule's name and value. */
  rules(t: Translate, rules: RulesOf<G>): [string, string][]
  /** What is printed on the table, for players and dealer to go by. */
  placard(t: Translate, table: Stakes & { readonly rules: RulesOf<G> }): string[]
  /** A finished round's result, a line for each thing that the dealer does. */
  result(t: Translate, felt: FeltOf<G>): string[]
  /** Why the right call in this skill is right, at the practice table. */
  reason(t: Translate, felt: FeltOf<G>, skill: Skill, seat?: Seat): string
  /** All that a correction can change. */
  particulars(t: Translate, felt: FeltOf<G>): Particular[]
  /** The name of the ruling that this fact makes, if it is one that holds after the payout. */
  rulingAfterPayout?(t: Translate, fact: FactOf<G>): string | undefined
}

const WORDING: { readonly [G in GameId]: GameWording<G> } = {
  'holdem-bonus': {
    fact: wordHoldemFact,
    rules: wordHoldemRules,
    placard: wordHoldemPlacard,
    result: wordHoldemResult,
    reason: wordHoldemSkill,
    particulars: holdemParticulars,
    rulingAfterPayout: nameRulingAfterPayout,
  },
  'indian-poker': {
    fact: wordIndianFact,
    rules: wordIndianRules,
    placard: wordIndianPlacard,
    result: wordIndianResult,
    reason: wordIndianSkill,
    particulars: indianParticulars,
  },
}

export function wordingOf<G extends GameId>(game: G): GameWording<G> {
  return WORDING[game]
}

/** The right answer to a drill, and why. */
export function wordSolution(t: Translate, question: Question): string[] {
  return question.game === 'holdem-bonus' ? wordHoldemSolution(t, question) : wordShares(t, question)
}

/** What a mistake's name leaves unsaid, if anything. */
export function wordWhyWrong(t: Translate, question: Question, mistake: Mistake): string {
  return question.game === 'holdem-bonus'
    ? wordWhyMistaken(t, question, mistake)
    : wordWrongShare(t, question, mistake)
}

export function placesIn(t: Translate, question: Question): Place[] {
  return question.drill === 'table'
    ? placesAtTable(t, question)
    : [{ title: '', question, hole: [], fives: [], asks: () => true, has: () => true }]
}
