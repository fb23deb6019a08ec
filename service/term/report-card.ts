import type { Period } from '#core/base/period.ts'
import type { Skill } from '#core/drills/skills.ts'
import type { GameId } from '#core/games/games.ts'
import { type Incident, INCIDENTS, stretchesOf, type Work } from '#core/school/report-card.ts'
import type { Score } from '#core/school/table-test.ts'
import {
  type Count,
  countOf,
  roundsAnHour,
  type SkillCount,
  skillsIn,
  type Tally,
  tallyOf,
} from '#core/school/tally.ts'
import { attemptsIn } from '#db/answers.ts'
import { findExams } from '#db/exams.ts'
import { historyTotals } from '#db/history-totals.ts'
import type { Ledger } from '#db/ledger.ts'
import { type MarkedRound, markedRoundsIn } from '#db/practices.ts'
import { type Comment, dealingOf, commentOn } from '#db/report-cards.ts'
import { type TableTest, testsIn } from '#db/table-tests.ts'
import { dayOf } from '#locales/wording/day.ts'
import { markOfAttempt } from '../training/home.ts'
import { resultOf } from '../training/results.ts'

export interface ReportCard {
  readonly name: string
  /** At a real table. */
  readonly dealt: readonly { readonly game: GameId; readonly rounds: number; readonly pace: number | null }[]
  /** How many of those rounds had each. */
  readonly incidents: readonly { readonly mark: Incident; readonly rounds: number }[]
  readonly skills: readonly SkillCount[]
  readonly overTime: readonly (Period & { readonly skills: readonly SkillCount[] })[]
  /** `exam` is the name of the exam whose paper it was. */
  readonly tests: readonly (TableTest & { readonly exam: string | null; readonly score: Score })[]
  readonly practice: Pick<Tally, 'percent' | 'faults'> & {
    readonly sittings: number
    readonly rounds: number
    readonly pace: number | null
  }
  readonly comment: Comment | null
}

/** Oldest first. */
function workOf(
  ledger: Ledger,
  name: string,
  period: Period,
  rounds = markedRoundsIn(ledger, name, period),
): Work[] {
  return [
    ...attemptsIn(ledger, name, period).map((each): Work => ({
      kind: 'answer',
      id: each.id,
      at: each.at,
      marks: [markOfAttempt(each)],
    })),
    ...rounds.map(({ id, at, marks }): Work => ({ kind: 'practice', id, at, marks })),
  ].sort((one, other) => one.at - other.at)
}

const skillsOf = (work: readonly Work[]): SkillCount[] => skillsIn(work.flatMap(({ marks }) => marks))

function practiceOf(rounds: readonly MarkedRound[]): ReportCard['practice'] {
  const { percent, faults } = tallyOf(rounds.flatMap(({ marks }) => marks))
  const whole = rounds.filter((round) => round.whole)
  return {
    ...{ percent, faults, rounds: whole.length },
    sittings: new Set(rounds.map(({ practice }) => practice)).size,
    pace: roundsAnHour(
      whole.length,
      whole.reduce((all, { ms }) => all + ms, 0),
    ),
  }
}

export function reportCard(ledger: Ledger, name: string, period: Period): ReportCard {
  const practised = markedRoundsIn(ledger, name, period)
  const work = workOf(ledger, name, period, practised)
  const comment = commentOn(ledger, name, period)
  return {
    name,
    dealt: dealingOf(ledger, name, period).map(({ game, rounds, timed, ms }) => ({
      game,
      rounds,
      pace: roundsAnHour(timed, ms),
    })),
    // Counted by History itself, so that a figure's link lists exactly as many.
    incidents: INCIDENTS.map((mark) => ({
      mark,
      rounds: historyTotals(ledger, { ...period, dealer: name, mark }).reduce(
        (all, { rounds }) => all + rounds,
        0,
      ),
    })),
    skills: skillsOf(work),
    overTime: stretchesOf(work, dayOf).map(({ work: own, ...span }) => ({ ...span, skills: skillsOf(own) })),
    tests: testsIn(ledger, name, period).map((test) => ({
      ...test,
      exam: findExams(ledger, 'paper', test.id)[0]?.plan.name ?? null,
      score: resultOf(ledger, test).score,
    })),
    practice: practiceOf(practised),
    comment: comment?.text ? comment : null,
  }
}

const MOST_HANDS = 200

export interface Hands {
  readonly count: number
  /** Those with a mistake first, and then the latest. */
  readonly listed: readonly (Omit<Work, 'marks'> & Count)[]
}

/** The work behind a card's figure for a skill, or with none behind its figures for the practice table. */
export function handsBehind(ledger: Ledger, name: string, period: Period, skill: Skill | null): Hands {
  const hands = workOf(ledger, name, period)
    .filter(({ kind }) => skill !== null || kind === 'practice')
    .map(({ marks, ...work }) => ({
      ...work,
      ...countOf(marks.filter((each) => (skill ?? each.skill) === each.skill)),
    }))
    .filter(({ outOf }) => outOf > 0)
    .sort((one, other) => Number(one.percent === 100) - Number(other.percent === 100) || other.at - one.at)
  return { count: hands.length, listed: hands.slice(0, MOST_HANDS) }
}
