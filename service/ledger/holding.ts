import { explain } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { lockLedger } from '#db/lock.ts'
import { checkNotBackup } from './backups.ts'
import { openSound } from './open.ts'

type Work<T> = (ledger: Ledger) => T | Promise<T>

/** Is the ledger's only writer for one piece of work. Refused while a console has it. */
export async function locking<T>(path: string, work: () => Promise<T>): Promise<T> {
  checkNotBackup(path)
  const lock = lockLedger(path)
  try {
    return await work()
  } finally {
    lock.release()
  }
}

export function writingTo<T>(path: string, work: Work<T>): Promise<T> {
  return locking(path, async () => holding(openSound(path), work))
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
