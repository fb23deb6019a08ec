import fs from 'node:fs'
import { attempt, refuse } from '#core/base/refusal.ts'

export function writing<T>(path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    return refuse('file.unwritable', { path, cause: code ?? '' })
  }
}

export function writeChunks(path: string, chunks: Iterable<string | Uint8Array>): void {
  writing(path, () => {
    const file = fs.openSync(path, 'w')
    try {
      for (const chunk of chunks) fs.writeFileSync(file, chunk)
    } finally {
      fs.closeSync(file)
    }
  })
}

/** For work on files that the table can do without. Undefined if the system refuses it. */
export function tryFiles<T>(work: () => T): T | undefined {
  const result = attempt(() => writing('', work))
  return result.ok ? result.value : undefined
}
