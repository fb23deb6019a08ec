import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { CACHE } from './cache.mjs'
import { installInto, ROOT, say } from './run.mjs'

const DAY = 24 * 60 * 60 * 1000
const load = createRequire(import.meta.url)

/** @returns {{ path: string } | { missing: 'no-display' | 'no-electron' }} */
export function findElectron() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return { missing: 'no-display' }
  const binary = electronBinary()
  return binary && fs.existsSync(binary) ? { path: binary } : { missing: 'no-electron' }
}

function electronBinary() {
  const range = String(load(path.join(ROOT, 'package.json')).optionalDependencies.electron)
  const spare = path.join(CACHE, `electron-${range.replace(/^\D+/, '')}`)
  const own = ownPackage()
  const folder = own ?? path.join(spare, 'node_modules', 'electron')
  // A download that failed is tried again the next day, so that an offline table does not wait at every launch.
  const failed = path.join(own ?? spare, '.download-failed')
  try {
    if (!isReady(folder) && !(fs.existsSync(failed) && Date.now() - fs.statSync(failed).mtimeMs < DAY)) {
      say('downloading Electron (once)')
      if (!fs.existsSync(folder)) installInto(spare, `electron@${range}`)
      if (!isReady(folder))
        spawnSync(process.execPath, [path.join(folder, 'install.js')], {
          stdio: ['ignore', 2, 'ignore'],
          timeout: 600_000,
        })
      if (!isReady(folder)) fs.writeFileSync(failed, '')
    }
    return isReady(folder) ? String(load(folder)) : null
  } catch (error) {
    say(String(error))
    return null
  }
}

/** Null if npm left it out, as it does under Node 20, or if it is root's and still lacks its binary. */
function ownPackage() {
  try {
    const folder = path.dirname(load.resolve('electron/package.json'))
    if (!isReady(folder)) fs.accessSync(folder, fs.constants.W_OK)
    return folder
  } catch {
    return null
  }
}

/** @param {string} folder */
function isReady(folder) {
  return fs.existsSync(path.join(folder, process.env.ELECTRON_OVERRIDE_DIST_PATH ? 'index.js' : 'path.txt'))
}
