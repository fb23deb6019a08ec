import type { Change } from '#core/games/holdem-bonus/play/changes.ts'
import { wordHoldemFact } from '#locales/games/holdem-bonus/facts.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { sentences } from '#locales/wording/text.ts'
import type { Text } from '#renderer/ui/desk/move.ts'
import type { Round } from './state/round.ts'

/** What the last entry did to earlier facts. An undo speaks for itself, and so does a bet that is changed before the deal. */
export function remarkOn({ steps, latest, rekeyed, before }: Round): Text | undefined {
  const changes = latest.filter((change) => change.before ?? rekeyed.includes(change.subject))
  if (steps.at(-1) === 'undo' || !before.dealt || changes.length === 0) return undefined
  // A fold or a seat that is taken away changes more than a line can hold, and the first says it.
  return (t) =>
    sentences(
      t,
      changes.slice(0, 2).map((change) => wordChange(t, change)),
    )
}

function wordChange(t: Translate, { before, after }: Change): string {
  const values = {
    before: before ? wordHoldemFact(t, before) : '',
    after: after ? wordHoldemFact(t, after) : '',
  }
  return t(before && after ? 'table.changed' : before ? 'table.takenOff' : 'table.added', values)
}
