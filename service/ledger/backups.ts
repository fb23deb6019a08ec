import fs from 'node:fs'
import path from 'node:path'
import { attempt, refuse } from '#core/base/refusal.ts'
import { damageIn } from '#db/audit-queries.ts'
import { copyLedger } from '#db/backup.ts'
import { Ledger } from '#db/ledger.ts'
import { writing } from '../files/write.ts'
import { HOUR, WEEK } from '../system/durations.ts'

/** `replaced` is the ledger that a restore set aside. Only `automatic` ones are ever pruned. */
export type BackupKind = 'automatic' | 'manual' | 'replaced'

export interface Backup {
  readonly name: string
  readonly kind: BackupKind
  readonly at: number
  readonly bytes: number
}

export const BACKUP_NAME = /^(automatic|manual|replaced)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)\.sqlite$/

const KEPT_LATEST = 10
const KEPT_WEEKS = 8

export function backupFolder(ledgerPath: string): string {
  return `${ledgerPath}.backups`
}

/** Rounds dealt into a backup would be pruned with it. */
export function checkNotBackup(file: string): void {
  if (BACKUP_NAME.test(path.basename(file)) && path.dirname(file).endsWith(backupFolder('')))
    refuse('ledger.is-backup', { path: file })
}

/** Where a restore puts the checked copy, before it takes the ledger's place. */
export function stagedPath(ledgerPath: string): string {
  return `${ledgerPath}.restoring`
}

export function newBackupPath(ledgerPath: string, kind: BackupKind, at: number): string {
  const folder = backupFolder(ledgerPath)
  writing(folder, () => fs.mkdirSync(folder, { recursive: true }))
  return path.join(folder, `${kind}-${new Date(at).toISOString().replaceAll(':', '')}.sqlite`)
}

/** Newest first. */
export function listBackups(ledgerPath: string): Backup[] {
  const folder = backupFolder(ledgerPath)
  return namesIn(folder)
    .flatMap((name) => {
      const [, kind, ...time] = BACKUP_NAME.exec(name) ?? []
      const file = kind && fs.statSync(path.join(folder, name), { throwIfNoEntry: false })
      return file
        ? [{ name, kind: kind as BackupKind, at: Date.parse(time.join(':')), bytes: file.size }]
        : []
    })
    .sort((one, other) => other.at - one.at)
}

export async function backUp(ledger: Ledger, kind: BackupKind, at: number): Promise<void> {
  clearUnfinished(ledger.path, at)
  await copyLedger(ledger, newBackupPath(ledger.path, kind, at))
  const automatic = listBackups(ledger.path).filter((backup) => backup.kind === 'automatic')
  const weekOf = (backup: Backup): number => Math.floor(backup.at / WEEK)
  const weekly = automatic.filter(
    (backup) => automatic.find((each) => weekOf(each) === weekOf(backup)) === backup,
  )
  const kept = new Set([...automatic.slice(0, KEPT_LATEST), ...weekly.slice(0, KEPT_WEEKS)])
  // With the clock set back, the one just made looks like the oldest.
  for (const { name } of automatic.filter((backup) => !kept.has(backup) && backup.at !== at))
    remove(ledger.path, name)
}

/** A backup that was killed leaves a file as large as the ledger. A recent one may still be being written. */
function clearUnfinished(ledgerPath: string, now: number): void {
  for (const name of namesIn(backupFolder(ledgerPath))) {
    const [, kind, ...time] = BACKUP_NAME.exec(name.replace(/\.partial(-\w+)?$/, '')) ?? []
    if (kind && name.includes('.partial') && Math.abs(now - Date.parse(time.join(':'))) > HOUR)
      remove(ledgerPath, name)
  }
}

function remove(ledgerPath: string, name: string): void {
  const file = path.join(backupFolder(ledgerPath), name)
  writing(file, () => fs.rmSync(file, { force: true }))
}

function namesIn(folder: string): string[] {
  return fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : []
}

/** To a file of the user's choosing. It may replace an older backup, but nothing else. */
export async function backUpTo(ledger: Ledger, destination: string): Promise<void> {
  if (fs.existsSync(destination)) {
    const isLedger = attempt(() => Ledger.openToRead(destination).close()).ok
    const real = fs.realpathSync(destination)
    if (!isLedger || fs.existsSync(`${real}.lock`) || real === fs.realpathSync(ledger.path))
      refuse('file.in-the-way', { path: destination })
  }
  await copyLedger(ledger, destination)
}

export function isSound(file: string): boolean {
  const checked = attempt(() => Ledger.reading(file, (ledger) => damageIn(ledger, 'quick_check')))
  return checked.ok && checked.value === undefined
}
