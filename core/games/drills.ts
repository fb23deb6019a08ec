import { z } from 'zod'
import { Random } from '../base/random.ts'
import { type Answers, answersTo, keyOf } from '../drills/answers.ts'
import { type CallStop, type HardCases, LEVELS, type MistakeOf } from '../drills/question.ts'
import type { Skill } from '../drills/skills.ts'
import type { Chip } from '../money/chips.ts'
import { stepsOf } from '../round/entries.ts'
import type { Settling, Stakes } from '../round/stakes.ts'
import { feltOf, isOfGame, type WithEntries, type WithSteps } from './felt-of.ts'
import { type GameId, gameOf, type RulesOf } from './games.ts'
import * as holdem from './holdem-bonus/drills/index.ts'
import * as indian from './indian-poker/drills.ts'

/** A test goes through them in this order, and its seed must give the same questions in every release. */
export const TEST_DRILLS = [...holdem.DRILLS, ...indian.DRILLS] as const
export const DRILLS = [...TEST_DRILLS, ...holdem.CHIP_DRILLS] as const
export type Drill = (typeof DRILLS)[number]

/** `table` is a round of pay first. */
export const SKILL_OF: Readonly<Record<Drill | 'table', Skill>> = {
  ...{ 'name-hand': 'hands', 'who-wins': 'hands', settle: 'payouts', table: 'payouts', bonus: 'bonus' },
  ...{ cut: 'chips', stack: 'chips', change: 'chips', ruling: 'rulings', pot: 'pots' },
}

export const topicSchema = z.strictObject({ drill: z.enum(DRILLS), hard: z.enum(holdem.HARD_KINDS) })
export type Topic = z.infer<typeof topicSchema>

export const HARD_CASES: Readonly<Record<Drill, HardCases<Topic['hard']>>> = {
  ...holdem.HARD_CASES,
  ...indian.HARD_CASES,
}

/** The drill that cures each kind of mistake. */
export const CURES = { ...holdem.CURES, ...indian.CURES }
export type MistakeKind = keyof typeof CURES
export type Mistake = MistakeOf<MistakeKind>

export type Question = holdem.Question | indian.Question
export type Ask = holdem.Ask | indian.Ask

/** With the table's settings, all that it takes to make a question again. */
export const recipeSchema = topicSchema.extend({
  level: z.literal(LEVELS),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1),
})
export type Recipe = z.infer<typeof recipeSchema>

export type TableTerms = Stakes & { readonly rules: { readonly [G in GameId]: RulesOf<G> } }

/** The same recipe gives the same question, under the table's own rules, limits and chips. */
export function generate({ drill, hard, level, seed }: Recipe, table: TableTerms): Question {
  const random = new Random(seed)
  return drill === 'pot'
    ? indian.generate(level, table, table.rules['indian-poker'], random)
    : holdem.generate({ drill, hard, level }, table, table.rules['holdem-bonus'], random)
}

/** A real round as a question, to be called as a whole. Only Hold'em Bonus is paid first. */
export function roundQuestion(round: WithSteps, chips: readonly Chip[]): Question | null {
  return isOfGame(round, 'holdem-bonus')
    ? { drill: 'table', game: round.game, rules: round.rules, steps: round.steps, chips }
    : null
}

/** Part of a real round, called one seat at a time. */
export type StopsQuestion = holdem.Question & { readonly stops: readonly CallStop[] }

/** These stops of a real round as one question, which goes as far as the last of them. */
export function stopsQuestion(
  round: WithSteps,
  chips: readonly Chip[],
  stops: readonly CallStop[],
): StopsQuestion | null {
  const last = stops.at(-1)
  const whole = last && roundQuestion({ ...round, steps: round.steps.slice(0, last.entries) }, chips)
  return whole?.game === 'holdem-bonus' ? { ...whole, stops } : null
}

/** The seat that is up to be called, once these have been. */
export function dueQuestion(
  round: WithSteps,
  { chips, settling }: Stakes & { readonly settling: Settling },
  called: readonly CallStop[],
): StopsQuestion | null {
  const due = isOfGame(round, 'holdem-bonus') && holdem.dueStop(feltOf(round), called, settling)
  return due ? stopsQuestion(round, chips, [{ ...due, entries: round.steps.length }]) : null
}

/** Whether the round is keyed to its end with nothing left to call, a void of the whole round aside. */
export function isCalledOut(round: WithSteps, called: readonly CallStop[]): boolean {
  return isOfGame(round, 'holdem-bonus') && holdem.isCalledOut({ ...feltOf(round), voided: false }, called)
}

/** Whether a round still stands as it did when this was asked of it. */
export function isAskedOf(question: Question, round: WithSteps | WithEntries): boolean {
  if (question.game === 'holdem-bonus' && question.stops) {
    const now = { ...round, steps: 'steps' in round ? round.steps : stepsOf(round) }
    return (
      isOfGame(now, 'holdem-bonus') &&
      question.stops.every((stop) => holdem.standsOn(feltOf<'holdem-bonus'>(now), question, stop))
    )
  }
  const [then, now] = [question, round].map((each) => JSON.stringify({ ...feltOf(each), rules: null }))
  return then === now
}

/** A stored question, with the defaults of the rules and facts' keys that have been added since. */
export function upToDate<Q extends Question>(stored: Q): Q {
  const game = gameOf<GameId>(stored.game)
  const steps = stored.steps.map((step) =>
    step === 'undo' ? step : step.map((fact) => game.factSchema.parse(fact)),
  )
  return { ...stored, rules: game.parseRules(stored.rules), steps }
}

/** The calls to make, in order. Later ones follow from the trainee's own answers, never from the truth, so they give nothing away. */
export function asksOf(question: Question, answers: Answers): Ask[] {
  return question.game === 'holdem-bonus'
    ? holdem.asksOf(question, answers)
    : indian.asksOf(question, answers)
}

export function nextAsk(question: Question, answers: Answers): Ask | undefined {
  return asksOf(question, answers).find((ask) => !Object.hasOwn(answers, keyOf(ask)))
}

/** What is wrong with a full set of answers, by the same engine that settles the table. */
export function mistakesIn(question: Question, given: Answers): Mistake[] {
  const answers = answersTo(asksOf(question, given), given)
  return question.game === 'holdem-bonus'
    ? holdem.mistakesIn(question, answers)
    : indian.mistakesIn(question, answers)
}

/** One right set of answers. Five cards, a cut and a ruling may have others. */
export function solutionOf(question: Question): Answers {
  return question.game === 'holdem-bonus'
    ? answerEach(question, holdem.asksOf, holdem.rightCall)
    : answerEach(question, indian.asksOf, indian.rightCall)
}

function answerEach<Q, A extends Ask>(
  question: Q,
  asks: (question: Q, answers: Answers) => A[],
  call: (question: Q, ask: A) => readonly (string | number)[],
): Answers {
  const answers: Answers = {}
  const next = (): A | undefined => asks(question, answers).find((ask) => !answers[keyOf(ask)])
  for (let ask = next(); ask; ask = next()) answers[keyOf(ask)] = call(question, ask).map(String)
  return answers
}

/** A simulated beginner's go at one easy question, for `demo`. */
export function simulatedGo(table: TableTerms, slipChance: number, random: Random): [Recipe, Answers] {
  const recipe = { ...random.pick(holdem.DEMO_TOPICS), level: 1, seed: random.below(2 ** 32) } as const
  const question = holdem.generate(recipe, table, table.rules['holdem-bonus'], new Random(recipe.seed))
  return [recipe, holdem.simulatedAnswers(question, random.chance(slipChance), random)]
}
