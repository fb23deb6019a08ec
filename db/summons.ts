import type { Refusal } from '#core/base/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import type { Ledger } from './ledger.ts'
import { hasSeen } from './revisions.ts'

/** A dealer's latest call for the supervisor. */
export interface Summons {
  /** The ledger's revision when it was made. */
  readonly id: number
  readonly at: number
  /** What is to be signed: a step, or the round's payouts, with `also` all else that the signature covers. Null for a plain call. */
  readonly asks: {
    readonly step: Step | null
    readonly why: Refusal
    readonly also: readonly Refusal[]
  } | null
  readonly answer: { readonly by: string | null; readonly signed: boolean } | null
}

/** A request to sign lapses when the table moves on, since it was about the hand as it stood. */
export function readSummons(ledger: Ledger): Summons | null {
  const [text = 'null'] = ledger.column<string>('SELECT summons FROM tables WHERE id = ?', ledger.table)
  const summons = JSON.parse(text) as Summons | null
  return summons?.asks && !summons.answer && !hasSeen(ledger, 'table', summons.id) ? null : summons
}

/** It revises no owner: a key that is on its way must not become stale by it. */
export function keepSummons(ledger: Ledger, summons: Summons | null): void {
  ledger.run('UPDATE tables SET summons = ? WHERE id = ?', JSON.stringify(summons), ledger.table)
}
