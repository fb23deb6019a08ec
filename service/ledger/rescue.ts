import fs from 'node:fs'
import path from 'node:path'
import { attempt, type Refusal, refuse } from '#core/base/refusal.ts'
import { copyLedgerAtOnce } from '#db/backup.ts'
import { explaining } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { emptyLog } from '#db/log.ts'
import { latestRevision } from '#db/revisions.ts'
import { writing } from '../files/write.ts'
import { FOLDERS } from '../system/paths.ts'
import { backupFolder, backupName, newBackupPath } from './backup-folder.ts'
import type { Disturbance, Watch } from './watch.ts'

export interface Adrift {
  readonly ledger: Ledger
  readonly watch: Watch
  readonly disturbance: Disturbance
  readonly secondFolder: string | null
  readonly now: number
}

/**
 * Saves what the console holds of a ledger whose file has been disturbed, and closes it. Returns where, or
 * nothing if it can no longer be read. Refuses, and keeps it open, if there is nowhere to save it.
 */
export function rescue(adrift: Adrift): string {
  const { ledger, watch, disturbance, now } = adrift
  const overwritten = disturbance === 'overwritten' || watch.hasOtherContents()
  if (!overwritten) {
    // A file that was only moved then has the latest entries too.
    attempt(() => emptyLog(ledger))
    watch.accept()
  }
  const rescued = saveSomewhere(adrift, overwritten)
  if (disturbance === 'overwritten') ledger.closeWithoutWriting()
  else ledger.close()
  watch.clearLog(rescued ? undefined : () => `${newBackupPath(ledger.path, 'rescued', now)}-wal`)
  watch.close()
  return rescued
}

function saveSomewhere({ ledger, watch, secondFolder, now }: Adrift, overwritten: boolean): string {
  function vet(copy: string): void {
    // Pages that were not in memory have been read from the other file.
    if (overwritten && Ledger.reading(copy, latestRevision) !== watch.revision) refuse('ledger.damaged')
  }

  const second = secondFolder && fs.existsSync(secondFolder) ? [secondFolder] : []
  let first: Refusal | undefined
  for (const folder of [backupFolder(ledger.path), ...second, path.join(FOLDERS.data, 'rescued')]) {
    const file = path.join(folder, backupName('rescued', now))
    const saved = attempt(() => {
      writing(folder, () => fs.mkdirSync(folder, { recursive: true }))
      explaining(ledger.path, () => copyLedgerAtOnce(ledger, file, vet))
    })
    if (saved.ok) return file
    if (saved.refusal.code !== 'file.unwritable') return ''
    first ??= saved.refusal
  }
  return refuse('ledger.unrescued', { ...first?.values, ledger: ledger.path })
}
