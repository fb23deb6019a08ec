import { subjectOf } from '#core/games/indian-poker/play/facts.ts'
import { standingFacts } from '#core/round/entries.ts'
import { wordIndianFact } from '#locales/games/indian-poker/wording.ts'
import type { Text } from '#renderer/ui/desk/move.ts'
import type { Round } from './state.ts'

/** What the last entry did to an earlier card or answer. */
export function remarkOn({ steps }: Round): Text | undefined {
  const last = steps.at(-1)
  const after = last === 'undo' ? undefined : last?.[0]
  const subject = after && subjectOf(after)
  const before = subject && standingFacts(steps.slice(0, -1)).findLast((fact) => subjectOf(fact) === subject)
  if (!before || (before.type === 'card' && !before.card)) return undefined
  return (t) => t('table.changed', { before: wordIndianFact(t, before), after: wordIndianFact(t, after) })
}
