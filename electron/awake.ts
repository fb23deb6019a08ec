import { powerSaveBlocker } from 'electron'
import type { OpenLedger } from './open-ledger.ts'

/** A display that sleeps between hands costs the dealer a key, and perhaps a password. A host that sleeps stops every table. */
export function keepAwakeDuringShifts(ledger: OpenLedger): void {
  let blocker: number | null = null
  ledger.watch((table) => {
    if (table?.shift ?? table?.paired) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  })
}
