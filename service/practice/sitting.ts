import { known } from '#core/base/invariant.ts'
import { attempt, refuse } from '#core/base/refusal.ts'
import type { Sitter } from '#core/practice/players.ts'
import type { Act } from '#core/practice/terms.ts'
import { isOver } from '#core/school/practice-plan.ts'
import { type Played, playRound, stageRound } from '#core/school/practice-rounds.ts'
import type { Ending } from '#core/school/table-test.ts'
import type { Ledger } from '#db/ledger.ts'
import {
  addPractice,
  addPracticeEnd,
  addPracticeRound,
  type Dealt,
  findPracticeRounds,
  findPractices,
  keepRoundInHand,
  type NewPractice,
  type Practice,
  readRoundInHand,
  type RoundInHand,
} from '#db/practices.ts'
import { readSettings } from '#db/settings.ts'
import type { Context } from '../calls/handler.ts'
import { weakSpotsOf } from './weak-spots.ts'

type Moment = Pick<Context, 'ledger' | 'now'>

/** Longer than this over one act is a break that nobody paused, or a restart. */
const LONGEST_ACT_MS = 90_000
/** Several times what a round needs, so that a stuck key cannot fill the ledger. */
const MOST_ACTS = 1000

export function practiceNumbered(ledger: Ledger, id: number): Practice {
  return findPractices(ledger, 'id', id)[0] ?? refuse('practice.unknown')
}

export function playOf(ledger: Ledger, { plan, settingsId }: Practice, dealt: Dealt): Played {
  return playRound(plan.game, readSettings(ledger, settingsId), dealt)
}

export function startPractice({ ledger, now }: Moment, sitting: Omit<NewPractice, 'at'>): number {
  // A second look at one hand, or a test, leaves an unfinished sitting to come back to.
  for (const open of findPractices(ledger, 'open', sitting.name))
    if (open.again !== null || (sitting.again === null && sitting.test === null))
      endPractice({ ledger, now }, open, 'abandoned')
  const id = addPractice(ledger, { ...sitting, at: now })
  stageNext({ ledger, now }, practiceNumbered(ledger, id), [])
  return id
}

function stageNext({ ledger, now }: Moment, practice: Practice, sitters: readonly Sitter[]): void {
  const { id, name, plan, settingsId, rounds, again, test } = practice
  // A test is the same for everyone.
  const weak = test === null ? weakSpotsOf(ledger, name) : []
  const staged =
    again === null
      ? firstThatFits(plan.seed, (seed) =>
          stageRound({ ...plan, seed }, readSettings(ledger, settingsId), rounds, sitters, weak),
        )
      : known(findPracticeRounds(ledger, 'id', again)[0]).staged
  keepRoundInHand(ledger, id, { staged, acts: [], since: now, waited: 0 })
}

/** With few kinds of chip, a bet that was drawn may need too many. The sitting must not stick there. */
function firstThatFits<T>(seed: number, stage: (seed: number) => T): T {
  for (let tries = 0; tries < 50; tries++) {
    const staged = attempt(() => stage(seed + tries))
    if (staged.ok) return staged.value
  }
  return stage(seed)
}

function roundInHand(ledger: Ledger, { id }: Practice): RoundInHand {
  return readRoundInHand(ledger, id) ?? refuse('practice.ended')
}

export function timeOnAct({ since, waited }: RoundInHand, now: number): number {
  return waited + Math.min(Math.max(now - (since ?? now), 0), LONGEST_ACT_MS)
}

/** Where a screen takes the sitting to be, so that an act from one that is behind does not land on something else. */
export interface Position {
  readonly rounds: number
  readonly acts: number
}

function roundAt(ledger: Ledger, practice: Practice, { rounds, acts }: Position): RoundInHand {
  const round = roundInHand(ledger, practice)
  if (round.since === null) refuse('practice.paused')
  return rounds === practice.rounds && acts === round.acts.length ? round : refuse('stale')
}

/** Whether it has ended the sitting. */
export function act({ ledger, now }: Moment, practice: Practice, position: Position, done: Act): boolean {
  const round = roundAt(ledger, practice, position)
  if (round.acts.length >= MOST_ACTS) refuse('practice.round-over')
  const dealt = { staged: round.staged, acts: [...round.acts, { ...done, ms: timeOnAct(round, now) }] }
  const { procedure, marker } = playOf(ledger, practice, dealt)
  keepRoundInHand(ledger, practice.id, { ...dealt, since: now, waited: 0 })
  if (procedure.due()) return false

  addPracticeRound(ledger, { ...dealt, practice: practice.id, at: now, marks: marker.marks }, true)
  const after = practiceNumbered(ledger, practice.id)
  const hasEnded = isOver(after.plan, after.rounds, after.ms)
  if (hasEnded) addPracticeEnd(ledger, practice.id, now, 'finished')
  else stageNext({ ledger, now }, after, procedure.scene.places)
  return hasEnded
}

/** Only a real card that was keyed wrongly can be taken back. All else has been marked. */
export function takeBackCards({ ledger }: Moment, practice: Practice, position: Position): void {
  const round = roundAt(ledger, practice, position)
  const last = round.acts.at(-1)
  if (last?.type !== 'cards') refuse('bad-action.nothing-to-undo')
  keepRoundInHand(ledger, practice.id, {
    ...round,
    acts: round.acts.slice(0, -1),
    waited: round.waited + last.ms,
  })
}

export function pause({ ledger, now }: Moment, practice: Practice, paused: boolean): void {
  if (paused && practice.test !== null) refuse('practice.in-test')
  const round = roundInHand(ledger, practice)
  keepRoundInHand(ledger, practice.id, {
    ...round,
    since: paused ? null : now,
    waited: timeOnAct(round, now),
  })
}

/** The marks of a round that is left half dealt still count. */
export function endPractice({ ledger, now }: Moment, practice: Practice, ending: Ending): void {
  const { staged, acts } = roundInHand(ledger, practice)
  const { marks } = playOf(ledger, practice, { staged, acts }).marker
  if (marks.length > 0)
    addPracticeRound(ledger, { practice: practice.id, at: now, staged, acts, marks }, false)
  addPracticeEnd(ledger, practice.id, now, ending)
}
