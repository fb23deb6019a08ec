import { type ControlContext, definer } from '../calls/handler.ts'
import type { Jobs } from '../jobs/jobs.ts'
import type { HeldLedger } from './held-ledger.ts'
import type { Keeper } from './keeper.ts'
import type { Sharing } from './sharing.ts'

export interface LedgerControls extends ControlContext {
  readonly held: HeldLedger
  readonly jobs: Jobs
  readonly keeper: Keeper
  readonly sharing: Sharing
  readonly inBackground: (work: Promise<unknown>) => void
}

/** A control that acts on the console's hold on its ledger. */
export const ledgerControl = definer<'control', LedgerControls>('control')
