import type { Calls } from '#core/drills/answers.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** A trainee's calls so far, on the round as it stood after that many entries. */
export interface UnfinishedCalls extends Calls {
  readonly round: number
  readonly entries: number
}

export function readCalls(ledger: Ledger): UnfinishedCalls | null {
  return JSON.parse(
    ledger.column<string>('SELECT calls FROM sittings')[0] ?? 'null',
  ) as UnfinishedCalls | null
}

export function setCalls(ledger: Ledger, calls: UnfinishedCalls | null): void {
  ledger.run('REPLACE INTO sittings SELECT id, ? FROM tables', JSON.stringify(calls))
  revise(ledger, 'sitting')
}
