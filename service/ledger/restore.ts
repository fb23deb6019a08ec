import fs from 'node:fs'
import { attempt, naming, refuse, Refused } from '#core/base/refusal.ts'
import type { Finding } from '#core/books/findings.ts'
import { addActivity } from '#db/activity.ts'
import { contentsOf, copyLedger } from '#db/backup.ts'
import { removeFile, renameFiles } from '#db/disk.ts'
import { Ledger } from '#db/ledger.ts'
import { listPairings, removePairing } from '#db/pairings.ts'
import { foldLog } from '#db/log.ts'
import { tryFiles, writing } from '../files/write.ts'
import { auditFile } from './audit.ts'
import { newBackupPath } from './backup-folder.ts'
import type { CopyOptions } from './backups.ts'
import { removeMark } from './mark.ts'
import { showsDamage } from './soundness.ts'

export interface Staged {
  readonly rounds: number
  /** What the audit found in a copy that is restored all the same. */
  readonly flaw: Finding | null
}

/** Where a restore puts the checked copy, before it takes the ledger's place. */
export function stagedPath(ledgerPath: string): string {
  return `${ledgerPath}.restoring`
}

/** The file that a restore replaces. SQLite follows a link, and keeps its log beside what it finds. */
function fileOf(ledgerPath: string): string {
  if (!fs.existsSync(ledgerPath)) return ledgerPath
  if (!fs.statSync(ledgerPath).isFile()) refuse('ledger.foreign', { path: ledgerPath })
  return fs.lstatSync(ledgerPath).isSymbolicLink() ? fs.realpathSync(ledgerPath) : ledgerPath
}

/** The slow half of a restore, which touches nothing: audits the copy and puts it beside the ledger. */
export async function stageRestore(
  source: string,
  ledgerPath: string,
  { force, progress }: CopyOptions,
): Promise<Staged> {
  const staged = stagedPath(fileOf(ledgerPath))
  const { finding } = auditFile(source, { progress })
  if (finding && !force) refuse('ledger.bad-copy')
  // A console could not open it, and would be left with no ledger at all.
  if (finding && showsDamage(source, true)) refuse('ledger.unreadable-copy')
  const copy = Ledger.openToRead(source)
  try {
    await copyLedger(copy, staged)
    return { rounds: contentsOf(copy).rounds, flaw: finding }
  } catch (error) {
    throw naming(error, staged, ledgerPath)
  } finally {
    copy.close()
  }
}

/**
 * Moves the ledger among its backups, and returns where. If `successor` cannot then take its place, it moves back.
 * The caller holds the lock, and has closed it.
 */
export function setAside(ledgerPath: string, now: number, successor?: string): string | null {
  const file = fileOf(ledgerPath)
  const present = fs.existsSync(file)
  if (present) foldLog(file)
  // Moved, not copied: it may be too damaged to read, and its log may then hold its latest entries.
  const parts = ['', '-wal', '-shm', '-journal'].filter((suffix) => fs.existsSync(file + suffix))
  const kept = parts.length > 0 ? newBackupPath(file, 'replaced', now) : ''
  writing(ledgerPath, () => {
    const moves: [string, string][] = []
    for (const suffix of parts) {
      const holdsNothing = suffix !== '' && (suffix === '-shm' || fs.statSync(file + suffix).size === 0)
      if (holdsNothing) removeFile(file + suffix)
      else moves.push([file + suffix, kept + suffix])
    }
    renameFiles(successor ? [...moves, [successor, file]] : moves)
  })
  removeMark(ledgerPath)
  return present ? kept : null
}

/** The caller holds the lock, and has closed the ledger. Returns where the ledger that was replaced is kept. */
export function finishRestore(
  ledgerPath: string,
  now: number,
  by: string | null,
  { rounds, flaw }: Staged,
): string | null {
  const staged = stagedPath(fileOf(ledgerPath))
  const kept = attempt(() => setAside(ledgerPath, now, staged))
  // With no ledger, the staged copy is what tells the next launch that a restore was cut short.
  if (!kept.ok && fs.existsSync(ledgerPath)) tryFiles(() => removeFile(staged))
  if (!kept.ok) throw new Refused(kept.refusal)
  const ledger = Ledger.openToWrite(ledgerPath)
  try {
    ledger.transaction(() => {
      addActivity(ledger, now, flaw ? 'restore-flawed' : 'restore', by, { count: rounds })
      // A device that was revoked since the backup must not come back with it.
      for (const { id } of listPairings(ledger)) removePairing(ledger, id)
    })
  } finally {
    ledger.close()
  }
  return kept.value
}

/** Sets the ledger aside for an empty one. The caller holds the lock, and has closed the ledger. */
export function startAfresh(ledgerPath: string, now: number): void {
  const staged = stagedPath(fileOf(ledgerPath))
  setAside(ledgerPath, now)
  writing(staged, () => removeFile(staged))
  Ledger.openToWrite(ledgerPath).close()
}
