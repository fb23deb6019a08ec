import path from 'node:path'
import { attempt, refuse, type Refusal } from '#core/base/refusal.ts'
import { copyLedgerAtOnce } from '#db/backup.ts'
import { explaining } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { emptyLog } from '#db/log.ts'
import { latestRevision } from '#db/revisions.ts'
import { backupName, newBackupPath } from './backup-folder.ts'
import type { Disturbance, Watch } from './watch.ts'

export interface Adrift {
  readonly ledger: Ledger
  readonly watch: Watch
  readonly disturbance: Disturbance
  /** Of the last command that the console saved. */
  readonly revision: number
  readonly secondFolder: string | null
  readonly now: number
}

/**
 * Saves what the console holds of a ledger whose file has been disturbed, closes it, and returns what to say.
 * Refuses, and keeps it open, if there is nowhere to save it.
 */
export function rescue(adrift: Adrift): Refusal {
  const { ledger, watch, disturbance, now } = adrift
  const overwritten = watch.isOverwritten()
  if (!overwritten) {
    // A file that was only moved then has the latest entries too.
    attempt(() => emptyLog(ledger))
    watch.accept()
  }
  const rescued = saveCopy(adrift, overwritten)
  if (disturbance === 'overwritten') ledger.closeWithoutWriting()
  else ledger.close()
  watch.clearLog(rescued ? undefined : () => `${newBackupPath(ledger.path, 'rescued', now)}-wal`)
  watch.close()
  const code = disturbance === 'gone' ? 'ledger.gone' : 'ledger.disturbed'
  return { code, values: { path: ledger.path, rescued } }
}

/** Its path, or nothing if the ledger can no longer be read. */
function saveCopy({ ledger, revision, secondFolder, now }: Adrift, overwritten: boolean): string {
  const saveAs = (file: string): string => {
    explaining(ledger.path, () =>
      copyLedgerAtOnce(ledger, file, (copy) => {
        // Pages that were not in memory have been read from the other file.
        if (overwritten && Ledger.reading(copy, latestRevision) !== revision) refuse('ledger.damaged')
      }),
    )
    return file
  }
  let saved = attempt(() => saveAs(newBackupPath(ledger.path, 'rescued', now)))
  if (!saved.ok && secondFolder)
    saved = attempt(() => saveAs(path.join(secondFolder, backupName('rescued', now))))
  if (saved.ok) return saved.value
  const { code, values } = saved.refusal
  return code === 'file.unwritable' ? refuse('ledger.unrescued', { ...values, ledger: ledger.path }) : ''
}
