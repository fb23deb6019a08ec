import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '#core/base/refusal.ts'
import { removeFile, renameFile } from '#db/disk.ts'
import { readBytes } from './read.ts'
import { writing } from './write.ts'

/**
 * Gives `work` a way to write the file `named`, which takes that name only once it is whole.
 * It may replace an earlier result, but never a ledger, a backup or one of the files in `sources`.
 */
export async function writeResultFile<T>(
  named: string,
  sources: readonly string[],
  work: (write: (data: string | Uint8Array) => void) => Promise<T>,
): Promise<T> {
  const file = realPath(named)
  if (isNeeded(file) || sources.map(realPath).includes(file)) refuse('file.needed', { path: file })
  const partial = `${file}.partial`
  const descriptor = writing(file, () => fs.openSync(partial, 'w'))
  try {
    const result = await work((data) => writing(file, () => fs.writeFileSync(descriptor, data))).finally(() =>
      fs.closeSync(descriptor),
    )
    writing(file, () => renameFile(partial, file))
    return result
  } finally {
    removeFile(partial)
  }
}

function realPath(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(file)
}

/** A folder or a device, or a SQLite file, or one of those that are kept beside it. */
function isNeeded(file: string): boolean {
  return [file, file.replace(/(-wal|-shm|-journal|\.lock)$/, '')].some((each) => {
    if (!fs.existsSync(each)) return false
    if (!fs.statSync(each).isFile()) return each === file
    const [start] = readBytes(each)
    return start?.toString('latin1', 0, 15) === 'SQLite format 3'
  })
}
