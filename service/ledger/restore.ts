import fs from 'node:fs'
import { refuse } from '#core/base/refusal.ts'
import { addActivity } from '#db/activity.ts'
import { copyLedger } from '#db/backup.ts'
import { Ledger } from '#db/ledger.ts'
import { writing } from '../files/write.ts'
import { auditFile } from './audit.ts'
import { newBackupPath, stagedPath } from './backups.ts'

/** The file that a restore replaces. SQLite follows a link, and keeps its log beside what it finds. */
function fileOf(ledgerPath: string): string {
  if (!fs.existsSync(ledgerPath)) return ledgerPath
  if (!fs.statSync(ledgerPath).isFile()) refuse('ledger.foreign', { path: ledgerPath })
  return fs.lstatSync(ledgerPath).isSymbolicLink() ? fs.realpathSync(ledgerPath) : ledgerPath
}

/** The slow half of a restore, which touches nothing: audits the copy and puts it beside the ledger. Returns its rounds. */
export async function stageRestore(
  source: string,
  ledgerPath: string,
  progress: (fraction: number) => void,
): Promise<number> {
  const staged = stagedPath(fileOf(ledgerPath))
  const { ok, rounds } = auditFile(source, { progress })
  if (!ok) refuse('ledger.bad-copy')
  const copy = Ledger.openToRead(source)
  await copyLedger(copy, staged).finally(() => copy.close())
  return rounds
}

/** The caller holds the lock, and has closed the ledger. Returns where the ledger that was replaced is kept. */
export function finishRestore(
  ledgerPath: string,
  now: number,
  by: string | null,
  rounds: number,
): string | null {
  const file = fileOf(ledgerPath)
  const kept = fs.existsSync(file) ? newBackupPath(file, 'replaced', now) : null
  writing(ledgerPath, () => {
    // Moved, not copied: it may be too damaged to read, and its log may hold its latest entries.
    for (const suffix of ['', '-wal', '-shm', '-journal'].filter((each) => fs.existsSync(file + each))) {
      if (kept) fs.renameSync(file + suffix, kept + suffix)
      else fs.rmSync(file + suffix)
    }
    fs.renameSync(stagedPath(file), file)
  })
  const ledger = Ledger.openToWrite(ledgerPath)
  try {
    ledger.transaction(() => addActivity(ledger, now, 'restore', by, { count: rounds }))
  } finally {
    ledger.close()
  }
  return kept
}
