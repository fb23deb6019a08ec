import { gameOf } from '#core/games/games.ts'
import { standing, stepsOf } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordingOf } from '#locales/games/games.ts'
import { listed } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

export type RoundDetail = Output<'round.detail'>

export interface Moment {
  readonly at: number
  readonly text: string
  readonly fate: 'undone' | 'changed' | null
  /** Keyed by a supervisor after the round was settled. */
  readonly correction: boolean
}

/** Every entry of a round in words, with what became of it. */
export function timelineOf(round: RoundDetail, viewer: Seat | null): Moment[] {
  const game = gameOf(round.game)
  const steps = stepsOf(round)
  const stands = standing(steps)
  const subjectsAt = (position: number): (string | null)[] => {
    const step = steps[position]
    return step === 'undo' ? [] : (step ?? []).map((fact) => game.subjectOf(fact))
  }
  return round.entries.map(({ at, step }, position) => {
    const later = stands.filter((each) => each > position).flatMap(subjectsAt)
    const changed = subjectsAt(position).some((subject) => subject && later.includes(subject))
    return {
      at,
      text:
        step === 'undo'
          ? t('table.undo')
          : listed(
              t,
              step.map((fact) => wordingOf(round.game).fact(t, fact, viewer)),
            ),
      fate: step === 'undo' ? null : !stands.includes(position) ? 'undone' : changed ? 'changed' : null,
      correction: position >= (round.versions[0]?.entryCount ?? 0),
    }
  })
}
