import type { Card } from '#core/cards/card.ts'

/** One thing that is known of a round, under a label that no other has. */
export interface Particular {
  readonly label: string
  readonly text?: string
  readonly card?: Card | null
}

export interface Change {
  readonly label: string
  readonly before: Particular
  readonly after: Particular
}

export function changesBetween(earlier: readonly Particular[], later: readonly Particular[]): Change[] {
  return [...new Set([...earlier, ...later].map(({ label }) => label))].flatMap((label) => {
    const [before = { label }, after = { label }] = [earlier, later].map((particulars) =>
      particulars.find((each) => each.label === label),
    )
    return (before.card ?? before.text) === (after.card ?? after.text) ? [] : [{ label, before, after }]
  })
}
