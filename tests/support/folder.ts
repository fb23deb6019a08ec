import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for one test. */
export function scratch(name = '') {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-'))
  onTestFinished(() => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  return path.join(folder, name)
}
