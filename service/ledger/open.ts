import fs from 'node:fs'
import { attempt, refuse, unwrap } from '#core/base/refusal.ts'
import { addActivity } from '#db/activity.ts'
import { Ledger } from '#db/ledger.ts'
import { listBackups } from './backup-folder.ts'
import { type Loss, lossSince, readMark, removeMark } from './mark.ts'
import type { Remembered } from './remembered.ts'
import { stagedPath } from './restore.ts'
import { showsDamage } from './soundness.ts'

/** Whether there was a ledger at this path, and is none now. */
export function isGone(file: string, remembered: Remembered): boolean {
  if (fs.existsSync(file) || fs.existsSync(stagedPath(file))) return false
  return remembered.exists || listBackups(file).length > 0 || fs.existsSync(`${file}-wal`)
}

/** Opens a ledger to write, unless it shows damage. One of up to `checkedBytes` is first read right through. */
export function openSound(file: string, checkedBytes = Infinity): Ledger {
  const damaged = (): never => refuse('ledger.damaged', { path: file })
  const bytes = fs.statSync(file, { throwIfNoEntry: false })?.size
  // A restore was killed after it had set the old ledger aside.
  if (bytes === undefined && fs.existsSync(stagedPath(file))) damaged()
  if (bytes && showsDamage(file, bytes <= checkedBytes)) damaged()
  // Only a ledger has backups, so one that is now empty or foreign has been wrecked.
  if (bytes === 0 && listBackups(file).length > 0) damaged()
  const opened = attempt(() => Ledger.openToWrite(file))
  if (!opened.ok && opened.refusal.code === 'ledger.foreign' && listBackups(file).length > 0) damaged()
  return unwrap(opened)
}

/** Logs any entries that a console saved and the ledger no longer has. */
export function noteLoss(ledger: Ledger, remembered: Remembered, clock: () => number): Loss | undefined {
  const loss = lossSince(readMark(ledger.path), ledger)
  if (!loss) return undefined
  remembered.change({ loss })
  ledger.transaction(() => addActivity(ledger, clock(), 'entries-lost', null, loss))
  removeMark(ledger.path)
  return loss
}
