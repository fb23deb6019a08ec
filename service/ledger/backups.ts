import fs from 'node:fs'
import path from 'node:path'
import { known } from '#core/base/invariant.ts'
import { attempt, refuse } from '#core/base/refusal.ts'
import type { Audit } from '#core/books/findings.ts'
import { copyLedger, isEarlierCopy } from '#db/backup.ts'
import { removeFile } from '#db/disk.ts'
import { Ledger } from '#db/ledger.ts'
import { lockLedger } from '#db/lock.ts'
import { writing } from '../files/write.ts'
import { HOUR, WEEK } from '../system/durations.ts'
import { auditFile } from './audit.ts'
import {
  type BackupFile,
  backupFolder,
  type BackupKind,
  backupsIn,
  namesIn,
  newBackupPath,
  readBackupName,
} from './backup-folder.ts'
import { removeMark } from './mark.ts'

const KEPT_LATEST = 10
const KEPT_WEEKS = 8

/** Beside the ledger. It is unchecked until it has been audited. */
export async function backUp(ledger: Ledger, kind: BackupKind, at: number): Promise<void> {
  clearUnfinished(backupFolder(ledger.path), at)
  await copyLedger(ledger, newBackupPath(ledger.path, kind, at))
}

/** The folder is never made here: where a stick has been taken out, that would fill the computer's own disk. */
export async function copyBackup(file: string, folder: string, now: number): Promise<void> {
  if (!fs.existsSync(folder)) refuse('ledger.no-second-folder', { path: folder })
  clearUnfinished(folder, now)
  const backup = Ledger.openToRead(file)
  await copyLedger(backup, path.join(folder, path.basename(file))).finally(() => backup.close())
}

/** Thins out the automatic backups beside a new one that has passed the audit. A flawed one takes no good one's place. */
export function prune(good: string, flawed: readonly string[]): void {
  const earlier = Ledger.reading(good, (ledger) =>
    backupsIn(path.dirname(good)).filter(
      (each) => each.kind === 'automatic' && holdsNoMore(each.path, ledger),
    ),
  )
  const sound = earlier.filter((backup) => !flawed.includes(backup.path))
  const weekOf = (backup: BackupFile): number => Math.floor(backup.at / WEEK)
  const weekly = sound.filter((backup) => sound.find((each) => weekOf(each) === weekOf(backup)) === backup)
  const kept = new Set([...sound.slice(0, KEPT_LATEST), ...weekly.slice(0, KEPT_WEEKS)])
  // With the clock set back, the new one looks like the oldest.
  for (const backup of earlier) if (!kept.has(backup) && backup.path !== good) remove(backup.path)
}

/** A copy of a ledger that was lost, or from after the point to which this one was restored, may be the only one. */
function holdsNoMore(file: string, ledger: Ledger): boolean {
  const earlier = attempt(() => Ledger.reading(file, (copy) => isEarlierCopy(copy, ledger)))
  return earlier.ok && earlier.value
}

/** A backup that was killed leaves a file as large as the ledger. A recent one may still be being written. */
function clearUnfinished(folder: string, now: number): void {
  for (const name of namesIn(folder).filter((each) => each.includes('.partial'))) {
    const backup = readBackupName(name.replace(/\.partial(-\w+)?$/, ''))
    if (backup && Math.abs(now - backup.at) > HOUR) remove(path.join(folder, name))
  }
}

function remove(file: string): void {
  writing(file, () => removeFile(file))
}

export interface CopyOptions {
  /** Replace whatever is there. */
  readonly force?: boolean
  readonly progress: (fraction: number) => void
}

/** To a file of the user's choosing, which it audits. It may replace an earlier copy, but not with a flawed one. */
export async function backUpTo(
  ledger: Ledger,
  destination: string,
  { force, progress }: CopyOptions,
): Promise<Audit> {
  const replaces = fs.existsSync(destination)
  const real = replaces ? fs.realpathSync(destination) : destination
  const wasDealtInto = replaces && fs.existsSync(`${real}.lock`)
  if (real === fs.realpathSync(ledger.path)) refuse('file.in-the-way', { path: destination })
  if (replaces && !force) {
    if (!attempt(() => Ledger.openToRead(destination).close()).ok)
      refuse('file.in-the-way', { path: destination })
    if (wasDealtInto || !holdsNoMore(destination, ledger))
      refuse('file.another-ledger', { path: destination })
  }
  const lock = wasDealtInto ? lockLedger(real) : undefined
  let audit: Audit | undefined
  await copyLedger(ledger, destination, (copy) => {
    audit = auditFile(copy, { progress })
    if (replaces && !force && !audit.ok) refuse('file.better-copy', { path: destination })
    // What lay beside the old file would be taken for the new one's.
    for (const suffix of ['-wal', '-shm']) remove(destination + suffix)
    removeMark(destination)
  }).finally(() => lock?.release())
  return known(audit)
}
