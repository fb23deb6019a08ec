import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { homeIn } from '../../scripts/private-home.ts'

/** Keeps this process, and all that it starts, away from the user's own Tableside until `leave`. */
export function enterPrivateHome() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-home-'))
  const before = { ...process.env }
  Object.assign(process.env, homeIn(folder))
  async function leave() {
    for (const name of Object.keys(homeIn(folder))) Reflect.deleteProperty(process.env, name)
    Object.assign(process.env, before)
    await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
  return { folder, leave }
}
