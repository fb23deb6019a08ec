// Every removal and rename goes through here, because of two things that Windows does.
// Its Node 24.0 to 24.13.0 crashes in `fs.rmSync` and `fs.cpSync`, or does nothing, given a path that is not ASCII.
// And its virus scanners, indexers and sync clients hold a file for a moment after it is written.
import fs from 'node:fs'
import path from 'node:path'

const HELD = ['EBUSY', 'EPERM']
/** In milliseconds: about three seconds in all. */
const PAUSES = [10, 20, 50, 100, 200, 400, 800, 1600]

/** A file that is not there is no fault. */
export function removeFile(file: string): void {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) whenFree(() => fs.unlinkSync(file))
}

/** With all that is in it. A folder that is not there is no fault. */
export function removeFolder(folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return removeFile(folder)
  for (const name of fs.readdirSync(folder)) removeFolder(path.join(folder, name))
  whenFree(() => fs.rmdirSync(folder))
}

export function renameFile(from: string, to: string): void {
  whenFree(() => fs.renameSync(from, to))
}

/** In order, and all or none: those that were renamed get their names back if a later one fails. */
export function renameFiles([first, ...rest]: readonly (readonly [from: string, to: string])[]): void {
  if (!first) return
  const [from, to] = first
  renameFile(from, to)
  try {
    renameFiles(rest)
  } catch (error) {
    renameFile(to, from)
    throw error
  }
}

function whenFree(work: () => void): void {
  for (const pause of PAUSES) {
    try {
      return work()
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  work()
}
