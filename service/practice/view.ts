import type { Holder } from '#core/device/camera.ts'
import type { WithSteps } from '#core/games/felt-of.ts'
import { practiceOf } from '#core/games/practice.ts'
import { hintOf, type Verdict } from '#core/practice/marking.ts'
import type { Due } from '#core/practice/procedure.ts'
import type { Scene } from '#core/practice/scene.ts'
import { asksOnStopping } from '#core/practice/stopping.ts'
import type { Ask, Duty, Hint } from '#core/practice/terms.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { RulesOf } from '#core/games/games.ts'
import type { PracticePlan } from '#core/school/practice-plan.ts'
import { houseOf, type Played } from '#core/school/practice-rounds.ts'
import { findExams } from '#db/exams.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Practice, readRoundInHand } from '#db/practices.ts'
import { readSettings } from '#db/settings.ts'
import { playOf, type Position, timeOnAct } from './sitting.ts'

/** What any screen of a sitting starts from. */
export interface Heading extends Pick<
  Practice,
  'id' | 'at' | 'name' | 'test' | 'again' | 'ending' | 'rounds'
> {
  /** The exam that it is a paper of. */
  readonly exam: number | null
  /** A test's has no seed. */
  readonly plan: Omit<PracticePlan, 'seed'> & { readonly seed?: number }
  readonly house: Stakes & { readonly rules: RulesOf }
}

export function headingOf(ledger: Ledger, practice: Practice): Heading {
  const { id, at, name, test, again, ending, rounds, plan, settingsId } = practice
  return {
    ...{ id, at, name, test, again, ending, rounds },
    exam: test === null ? null : (findExams(ledger, 'paper', test)[0]?.id ?? null),
    plan: test === null ? plan : { ...plan, seed: undefined },
    house: houseOf(plan.game, readSettings(ledger, settingsId)),
  }
}

/** The table as the trainee has it before them. It holds no answer, and no card that lies face down. */
export interface Dealing {
  readonly position: Position
  readonly paused: boolean
  /** The sitting's time so far. */
  readonly ms: number
  readonly scene: Scene
  readonly duties: readonly Duty[]
  /** The calls that are due, if any are. */
  readonly asks: readonly Ask[]
  readonly asksOnStopping: readonly Ask[]
  /** The real cards that are to be keyed. */
  readonly cards: { readonly holder: Holder; readonly count: number } | null
  readonly canTakeBack: boolean
  /** At the first level only, and never in a test. */
  readonly hint: Hint | null
  /** On the last act. A test tells only what the trainee must know to go on, and an exam nothing, since a neighbour has the same round. */
  readonly verdicts: readonly Verdict[]
  /** The last act did not happen, because it was out of order. */
  readonly outOfOrder: boolean
  /** What a mistake among them is explained by. */
  readonly round: WithSteps | null
}

export function dealingOf(ledger: Ledger, practice: Practice, now: number): Dealing | null {
  const inHand = readRoundInHand(ledger, practice.id)
  if (!inHand) return null
  const { plan, rounds, test } = practice
  const { acts } = inHand
  const played = playOf(ledger, practice, inHand)
  const { procedure, marker } = played
  const [due, game] = [procedure.due(), practiceOf(plan.game)]
  const marks = marker.lapse ? [marker.lapse] : marker.marks.filter(({ act }) => act === acts.length - 1)
  const toGoOn = marks
    .filter(({ wanted, finding }) => wanted ?? finding)
    .map(({ skill, wanted, finding }) => ({ skill, wanted, finding }))
  const verdicts: readonly Verdict[] =
    test === null ? marks : findExams(ledger, 'paper', test).length > 0 ? [] : toGoOn
  return {
    position: { rounds, acts: acts.length },
    paused: inHand.since === null,
    ms: acts.reduce((all, { ms }) => all + ms, practice.ms + timeOnAct(inHand, now)),
    scene: procedure.scene,
    duties: game.duties(plan.realCards),
    asks: asksOf(due),
    asksOnStopping: asksOnStopping(game, procedure.scene),
    cards: due?.type === 'cards' ? { holder: due.holder, count: due.count } : null,
    canTakeBack: acts.at(-1)?.type === 'cards',
    hint: plan.level > 1 || test !== null || !due ? null : procedure.fault ? { to: 'stop' } : hintOf(due),
    verdicts,
    outOfOrder: marks.some(({ wanted }) => wanted),
    round: verdicts.some(({ mistake }) => mistake) ? roundOf(ledger, practice, played) : null,
  }
}

export function asksOf(due: Due | null): readonly Ask[] {
  return due?.type === 'calls' ? due.asks : []
}

export function roundOf(
  ledger: Ledger,
  { plan: { game }, settingsId }: Practice,
  { procedure }: Played,
): WithSteps {
  return { game, rules: readSettings(ledger, settingsId).rules[game], steps: [procedure.facts] }
}
