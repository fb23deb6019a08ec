import v8 from 'node:v8'
import { tell } from './output.ts'

/** Shows progress on standard error, once work has gone on long enough to wonder about it. */
function progressOf(label: string): { update: (fraction: number) => void; done: () => void } {
  const live = process.stderr.isTTY
  let next = performance.now() + 1000
  let shown = false
  return {
    update(fraction) {
      if (performance.now() < next) return
      next = performance.now() + (live ? 200 : 5000)
      shown = true
      const line = `${label} ${Math.floor(fraction * 100)}%`
      if (live) process.stderr.write(`\r${line}`)
      else tell(line)
    },
    done() {
      if (live && shown) process.stderr.write('\r\x1b[K')
    },
  }
}

export async function withProgress<T>(
  label: string,
  work: (progress: (fraction: number) => void) => T | Promise<T>,
): Promise<T> {
  // Over a long run V8 would grow its space for new objects to 128 MB, for work that holds a few.
  v8.setFlagsFromString('--semi-space-growth-factor=1')
  const { update, done } = progressOf(label)
  try {
    return await work(update)
  } finally {
    done()
  }
}
