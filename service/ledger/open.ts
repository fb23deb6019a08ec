import fs from 'node:fs'
import { attempt, refuse, unwrap } from '#core/base/refusal.ts'
import { damageIn } from '#db/audit-queries.ts'
import { Ledger } from '#db/ledger.ts'
import { listBackups, stagedPath } from './backups.ts'

/** Opens a ledger to write, unless it shows damage. One of up to `checkedBytes` is first read right through. */
export function openSound(file: string, checkedBytes = Infinity): Ledger {
  const damaged = (): never => refuse('ledger.damaged', { path: file })
  const bytes = fs.statSync(file, { throwIfNoEntry: false })?.size
  // A restore was killed after it had set the old ledger aside.
  if (bytes === undefined && fs.existsSync(stagedPath(file))) damaged()
  if (bytes && bytes <= checkedBytes) {
    const checked = attempt(() => Ledger.reading(file, (ledger) => damageIn(ledger, 'quick_check')))
    if (checked.ok ? checked.value : checked.refusal.code === 'ledger.damaged') damaged()
  }
  // Only a ledger has backups, so one that is now empty or foreign has been wrecked.
  if (bytes === 0 && listBackups(file).length > 0) damaged()
  const opened = attempt(() => Ledger.openToWrite(file))
  if (!opened.ok && opened.refusal.code === 'ledger.foreign' && listBackups(file).length > 0) damaged()
  return unwrap(opened)
}
