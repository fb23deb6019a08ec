import { refuse } from '#core/base/refusal.ts'
import type { WithSteps } from '#core/games/felt-of.ts'
import type { Mark } from '#core/practice/marking.ts'
import type { Scene } from '#core/practice/scene.ts'
import type { Act, Ask } from '#core/practice/terms.ts'
import { roundsAnHour, type Tally, tallyOf } from '#core/school/tally.ts'
import type { Ledger } from '#db/ledger.ts'
import { findPracticeRounds, type Practice, type PracticeRound } from '#db/practices.ts'
import { readStandard } from '#db/school.ts'
import { findTests } from '#db/table-tests.ts'
import { playOf, practiceNumbered } from './sitting.ts'
import { asksOf, type Heading, headingOf, roundOf } from './view.ts'

export interface Summary extends Heading {
  /** For a second try: the sitting that its round is from. */
  readonly from: number | null
  readonly ms: number
  readonly tally: Tally
  readonly pace: number | null
  /** The school's. */
  readonly standard: Readonly<Record<'pace' | 'accuracy', number>>
  /** The rounds with a mistake. `nth` counts from 1. */
  readonly missed: readonly {
    readonly id: number
    readonly nth: number
    readonly round: WithSteps
    readonly marks: readonly Mark[]
  }[]
}

function reviewable(ledger: Ledger, id: number): Practice {
  const practice = practiceNumbered(ledger, id)
  return practice.test !== null && !findTests(ledger, 'id', practice.test)[0]?.ending
    ? refuse('practice.in-test')
    : practice
}

export function summaryOf(ledger: Ledger, id: number): Summary {
  const practice = reviewable(ledger, id)
  const rounds = findPracticeRounds(ledger, 'practice_id', id)
  const { accuracy, roundsAnHour: paces } = readStandard(ledger)
  return {
    ...headingOf(ledger, practice),
    from: practice.again === null ? null : roundToReview(ledger, practice.again)[0].practice,
    ms: practice.ms,
    tally: tallyOf(rounds.flatMap(({ marks }) => marks)),
    pace: roundsAnHour(practice.rounds, practice.ms),
    standard: { accuracy, pace: paces[practice.plan.game] },
    missed: rounds.flatMap((each, at) => {
      const marks = each.marks.filter(({ mistake }) => mistake)
      return marks.length > 0
        ? {
            id: each.id,
            nth: at + 1,
            marks,
            round: roundOf(ledger, practice, playOf(ledger, practice, each)),
          }
        : []
    }),
  }
}

export interface Replay extends Heading {
  readonly round: WithSteps
  /** The table before each act, and last of all after them. */
  readonly frames: readonly {
    readonly scene: Scene
    readonly asks: readonly Ask[]
    readonly act?: Act
    readonly marks: readonly Mark[]
  }[]
}

export function roundToReview(ledger: Ledger, id: number): [PracticeRound, Practice] {
  const round = findPracticeRounds(ledger, 'id', id)[0] ?? refuse('practice.unknown')
  return [round, reviewable(ledger, round.practice)]
}

/** The marks are the ones that were recorded: a round is never marked again. */
export function replayOf(ledger: Ledger, id: number): Replay {
  const [{ staged, acts, marks }, practice] = roundToReview(ledger, id)
  const played = playOf(ledger, practice, { staged, acts: [] })
  const frames = [...acts, undefined].map((act, at) => {
    const frame = {
      scene: structuredClone(played.procedure.scene),
      asks: asksOf(played.procedure.due()),
      act,
    }
    if (act) played.marker.take(act)
    return { ...frame, marks: marks.filter((mark) => mark.act === at) }
  })
  return { ...headingOf(ledger, practice), frames, round: roundOf(ledger, practice, played) }
}
