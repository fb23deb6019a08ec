import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '#core/base/refusal.ts'
import { tryFiles, writing } from '../files/write.ts'

/**
 * `replaced` is a ledger that was set aside, and `rescued` what a console held when its file was taken away.
 * Only `automatic` ones are ever pruned.
 */
export type BackupKind = 'automatic' | 'manual' | 'replaced' | 'rescued'

export interface BackupFile {
  readonly name: string
  readonly kind: BackupKind
  readonly at: number
  readonly bytes: number
  readonly path: string
}

export const BACKUP_NAME =
  /^(automatic|manual|replaced|rescued)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)\.sqlite$/

export function backupFolder(ledgerPath: string): string {
  return `${ledgerPath}.backups`
}

/** Rounds dealt into a backup would be pruned with it. */
export function checkNotBackup(file: string): void {
  if (BACKUP_NAME.test(path.basename(file)) && path.dirname(file).endsWith(backupFolder('')))
    refuse('ledger.is-backup', { path: file })
}

export function backupName(kind: BackupKind, at: number): string {
  return `${kind}-${new Date(at).toISOString().replaceAll(':', '')}.sqlite`
}

export function newBackupPath(ledgerPath: string, kind: BackupKind, at: number): string {
  const folder = backupFolder(ledgerPath)
  writing(folder, () => fs.mkdirSync(folder, { recursive: true }))
  return path.join(folder, backupName(kind, at))
}

export function readBackupName(name: string): Pick<BackupFile, 'kind' | 'at'> | undefined {
  const [, kind, ...time] = BACKUP_NAME.exec(name) ?? []
  return kind ? { kind: kind as BackupKind, at: Date.parse(time.join(':')) } : undefined
}

export function namesIn(folder: string): string[] {
  return tryFiles(() => fs.readdirSync(folder)) ?? []
}

/** Newest first. */
export function backupsIn(folder: string): BackupFile[] {
  return namesIn(folder)
    .flatMap((name) => {
      const [named, file] = [readBackupName(name), path.join(folder, name)]
      const stats = named && tryFiles(() => fs.statSync(file))
      return stats ? [{ name, ...named, bytes: stats.size, path: file }] : []
    })
    .sort((one, other) => other.at - one.at)
}

/** Those beside the ledger. */
export function listBackups(ledgerPath: string): BackupFile[] {
  return backupsIn(backupFolder(ledgerPath))
}
