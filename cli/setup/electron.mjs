import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { CACHE } from './cache.mjs'
import { installInto, ROOT, say } from './run.mjs'

const load = createRequire(import.meta.url)

/** Electron's installer says only "fetch failed", so this goes into it first and tells why. */
const TELL_WHY = `import { subscribe } from 'node:diagnostics_channel'
subscribe('undici:request:error', ({ error }) => console.error('Error: ' + (error.message || error.code)))`

/** @returns {{ path: string } | { missing: 'no-display' } | { missing: 'no-electron', cause: string }} */
export function findElectron() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return { missing: 'no-display' }
  try {
    const folder = ownPackage() ?? sparePackage()
    if (!isReady(folder)) download(folder)
    return { path: String(load(folder)) }
  } catch (error) {
    return { missing: 'no-electron', cause: /** @type {Error} */ (error).message }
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

function sparePackage() {
  const range = String(load(path.join(ROOT, 'package.json')).optionalDependencies.electron)
  const spare = path.join(CACHE, `electron-${range.replace(/^\D+/, '')}`)
  const folder = path.join(spare, 'node_modules', 'electron')
  // This is tried at every launch, so an offline table must not sit through npm's retries.
  if (!fs.existsSync(folder) && !installInto(spare, `electron@${range}`, '--fetch-retries=0'))
    throw new Error('npm install failed; the reason is above')
  return folder
}

/** The binary itself is looked for, because a virus scanner may have taken it away. @param {string} folder */
function isReady(folder) {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return true
  const name = path.join(folder, 'path.txt')
  return fs.existsSync(name) && fs.existsSync(path.join(folder, 'dist', fs.readFileSync(name, 'utf8')))
}

/** @param {string} folder */
function download(folder) {
  say('downloading Electron (once)')
  const { env } = process
  const { status, stderr, error } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(TELL_WHY)}`, path.join(folder, 'install.js')],
    {
      // The installer takes no proxy unless it is told to, and none of the settings that npm got through with.
      env: {
        NODE_USE_SYSTEM_CA: '1',
        ...env,
        ELECTRON_GET_USE_PROXY: '1',
        HTTPS_PROXY: env.HTTPS_PROXY || env.npm_config_https_proxy || env.npm_config_proxy,
        NO_PROXY: env.NO_PROXY || env.npm_config_noproxy,
        NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS || env.npm_config_cafile,
      },
      stdio: ['ignore', 2, 'pipe'],
      encoding: 'utf8',
      timeout: 600_000,
    },
  )
  if (status !== 0) throw error ?? new Error(/^\w*Error: (.*)/m.exec(stderr)?.[1] ?? stderr.trim())
}
