import fs from 'node:fs'
import { refuse } from '#core/base/refusal.ts'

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
