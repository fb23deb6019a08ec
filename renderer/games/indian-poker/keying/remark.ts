import { subjectOf } from '#core/games/indian-poker/play/facts.ts'
import { standingFacts } from '#core/round/entries.ts'
import { wordIndianFact } from '#locales/games/indian-poker/wording.ts'
import { sentences } from '#locales/wording/text.ts'
import type { Text } from '#renderer/ui/desk/move.ts'
import type { Round } from './state.ts'

/** What the last entry did to earlier cards or answers. */
export function remarkOn({ steps }: Round): Text | undefined {
  const last = steps.at(-1)
  if (!last || last === 'undo') return undefined
  const earlier = standingFacts(steps.slice(0, -1))
  const changes = last.flatMap((after) => {
    const subject = subjectOf(after)
    if (!subject || last.findLast((fact) => subjectOf(fact) === subject) !== after) return []
    const before = earlier.findLast((fact) => subjectOf(fact) === subject)
    return !before || (before.type === 'card' && !before.card) ? [] : [{ before, after }]
  })
  if (changes.length === 0) return undefined
  return (t) =>
    sentences(
      t,
      changes.map(({ before, after }) =>
        t('table.changed', { before: wordIndianFact(t, before), after: wordIndianFact(t, after) }),
      ),
    )
}
