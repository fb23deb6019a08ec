import fs from 'node:fs'
import type { Refusal } from '#core/base/refusal.ts'
import { removeFile } from '#db/disk.ts'
import { explain } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { lockLedger } from '#db/lock.ts'
import { tryFiles } from '../files/write.ts'
import { checkNotBackup } from './backup-folder.ts'
import { isGone, noteLoss, openSound } from './open.ts'
import { afresh, Remembered } from './remembered.ts'
import { setAside } from './restore.ts'

type Work<T> = (ledger: Ledger) => T | Promise<T>

/** Is told what the user should know, though the work goes on. */
export type Warn = (warning: Refusal) => void

/** Is the ledger's only writer for one piece of work. Refused while a console has it. */
export async function locking<T>(
  path: string,
  warn: Warn,
  work: (remembered: Remembered) => Promise<T>,
): Promise<T> {
  checkNotBackup(path)
  const lock = lockLedger(path)
  try {
    const remembered = new Remembered(path)
    const wasGone = isGone(path, remembered)
    const result = await work(remembered)
    remembered.change()
    if (wasGone) warn({ code: 'ledger.made-again', values: { path } })
    return result
  } finally {
    lock.release()
    if (!fs.existsSync(path)) tryFiles(() => removeFile(`${path}.lock`))
  }
}

/** A ledger that is made for the work is left only if the work succeeds. */
export function writingTo<T>(path: string, warn: Warn, work: Work<T>): Promise<T> {
  return locking(path, warn, async (remembered) => {
    const isNew = !fs.existsSync(path)
    if (isGone(path, remembered)) setAside(path, Date.now())
    const result = await holding(openSound(path), (ledger) => {
      const loss = noteLoss(ledger, remembered, Date.now)
      if (loss) warn({ code: 'ledger.entries-lost', values: loss })
      return work(ledger)
    }).catch((error: unknown) => {
      if (isNew) for (const suffix of ['', '-wal', '-shm']) tryFiles(() => removeFile(path + suffix))
      throw error
    })
    if (isNew) remembered.change({ ...afresh(null), origin: null })
    return result
  })
}

export async function readingFrom<T>(path: string, work: Work<T>): Promise<T> {
  return holding(Ledger.openToRead(path), work)
}

async function holding<T>(ledger: Ledger, work: Work<T>): Promise<T> {
  try {
    return await work(ledger)
  } catch (error) {
    throw explain(error, ledger.path)
  } finally {
    ledger.close()
  }
}
