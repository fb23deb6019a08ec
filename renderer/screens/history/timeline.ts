import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, type FeltOf, gameOf } from '#core/games/games.ts'
import { standing, stepsOf } from '#core/round/entries.ts'
import type { OrderOfPlay } from '#core/round/game.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordingOf } from '#locales/games/games.ts'
import { listed } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

export type RoundDetail = Output<'round.detail'>

export interface Moment {
  /** When it was keyed. In the order of play, that is not when it happened, and is left out. */
  readonly at: number | null
  readonly text: string
  readonly fate: 'undone' | 'changed' | 'rekeyed' | null
  /** Keyed by a supervisor after the round was settled. */
  readonly correction: boolean
}

export interface Timeline {
  readonly moments: readonly Moment[]
  /** The felt once this many moments have been played. */
  readonly feltAfter: (count: number) => FeltOf
}

/** Every entry of a round in words, with what became of it. */
export function asKeyed(round: RoundDetail, viewer: Seat | null): Timeline {
  const game = gameOf(round.game)
  const steps = stepsOf(round)
  const stands = standing(steps)
  const subjectsAt = (position: number): (string | null)[] => {
    const step = steps[position]
    return step === 'undo' ? [] : (step ?? []).map((fact) => game.subjectOf(fact))
  }
  const moments = round.entries.map(({ at, step }, position): Moment => {
    const later = stands.filter((each) => each > position).flatMap(subjectsAt)
    const changed = subjectsAt(position).some((subject) => subject && later.includes(subject))
    return {
      at,
      text: step === 'undo' ? t('table.undo') : wordFacts(round, step, viewer),
      fate: step === 'undo' ? null : !stands.includes(position) ? 'undone' : changed ? 'changed' : null,
      correction: isCorrection(round, position),
    }
  })
  return { moments, feltAfter: (count) => feltOf({ ...round, entries: round.entries.slice(0, count) }) }
}

/** The round as it stands, in the order in which it happened at the table. */
export function asPlayed(
  round: RoundDetail,
  { happenings }: OrderOfPlay<FactOf>,
  viewer: Seat | null,
): Timeline {
  const { game, rules } = round
  const moments = happenings.map(({ facts, steps }): Moment => ({
    at: null,
    text: wordFacts(round, facts, viewer),
    fate: steps.length > facts.length ? 'rekeyed' : null,
    correction: steps.some((position) => isCorrection(round, position)),
  }))
  const steps = happenings.map(({ effects }) => effects)
  return { moments, feltAfter: (count) => feltOf({ game, rules, steps: steps.slice(0, count) }) }
}

export function orderOfPlay(round: RoundDetail): OrderOfPlay<FactOf> | null {
  return gameOf(round.game).orderOfPlay?.(round.rules, stepsOf(round)) ?? null
}

function wordFacts({ game }: RoundDetail, facts: readonly FactOf[], viewer: Seat | null): string {
  return listed(
    t,
    facts.map((fact) => wordingOf(game).fact(t, fact, viewer)),
  )
}

function isCorrection({ versions }: RoundDetail, position: number): boolean {
  return position >= (versions[0]?.entryCount ?? 0)
}
