import { type ControlContext, definer } from '../calls/handler.ts'
import type { Jobs } from '../jobs/jobs.ts'
import type { AutomaticBackups } from './automatic-backups.ts'
import type { HeldLedger } from './held-ledger.ts'

export interface LedgerControls extends ControlContext {
  readonly held: HeldLedger
  readonly jobs: Jobs
  readonly backups: AutomaticBackups
}

/** A control that acts on the console's hold on its ledger. */
export const ledgerControl = definer<'control', LedgerControls>('control')
