import fs from 'node:fs'
import { refuse } from '#core/base/refusal.ts'

const CHUNK = 1 << 16

/** A file's bytes, a piece at a time. `-` is standard input. */
export function* readBytes(path: string, progress?: (fraction: number) => void): Generator<Buffer> {
  const file = path === '-' ? 0 : reading(path, () => fs.openSync(path, 'r'))
  const { size } = fs.fstatSync(file)
  try {
    for (let done = 0; ; done += CHUNK) {
      progress?.(size ? Math.min(done / size, 1) : 0)
      const buffer = Buffer.allocUnsafe(CHUNK)
      const length = reading(path, () => fill(file, buffer))
      if (length > 0) yield buffer.subarray(0, length)
      if (length < CHUNK) return
    }
  } finally {
    if (file !== 0) fs.closeSync(file)
  }
}

/** JSON text: UTF-8, or the UTF-16 that PowerShell's `>` writes. Bad bytes spoil only their own record. */
export function* readJsonText(path: string, progress?: (fraction: number) => void): Generator<string> {
  let decoder: TextDecoder | undefined
  for (const bytes of readBytes(path, progress)) {
    decoder ??= new TextDecoder(wideEncoding(bytes) ?? 'utf-8')
    yield decoder.decode(bytes, { stream: true })
  }
  yield decoder?.decode() ?? ''
}

/** Tells UTF-16 by its mark, or by the zero bytes that go with each ASCII character. */
export function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const start = bytes.subarray(0, 1024)
  const zeros = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if (zeros(0) + zeros(1) <= start.length / 16) return undefined
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be'
}

function fill(file: number, buffer: Buffer): number {
  let length = 0
  while (length < buffer.length) {
    try {
      const read = fs.readSync(file, buffer, length, buffer.length - length, null)
      if (read === 0) break
      length += read
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      // Windows reports the end of a pipe as an error, and a pipe with nothing in it yet asks us to wait.
      if (code === 'EOF') break
      if (code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
    }
  }
  return length
}

export function reading<T>(path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    return refuse(code === 'ENOENT' ? 'file.missing' : 'file.unreadable', { path, cause: code })
  }
}
