import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { ensureCurrentNode } from './node.mjs'
import { fail, npm, ROOT, say, step } from './run.mjs'

const SOURCES = ['core', 'db', 'service', 'locales', 'vision', 'web', 'electron', 'cli', 'renderer']
const BUILD_INPUTS = [
  ...SOURCES,
  // Help is made of these.
  'docs',
  'scripts/manuals.ts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
]

/** Brings a checkout to where it can run: a current Node, the packages and a build, each only if needed. */
export async function prepareCheckout() {
  await ensureCurrentNode(path.join(ROOT, '.cache', 'node'))
  whenChanged(['package-lock.json'], 'node_modules/.tableside-installed', 'installing packages', () =>
    // No package needs its install script, and better-sqlite3's would ask for a compiler.
    npm(['ci', '--ignore-scripts', '--include=dev', '--include=optional', '--no-audit', '--no-fund']),
  )
  whenChanged(BUILD_INPUTS, 'out/.built', 'building', () =>
    step(process.execPath, [tool('electron-vite'), 'build', '--logLevel', 'warn']),
  )
}

/**
 * The script behind a package's command, so that it runs on this Node and without a shell.
 * @param {string} name @param {string} [command]
 */
export function tool(name, command = name) {
  const folder = path.join(ROOT, 'node_modules', name)
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'))
  return path.join(folder, typeof bin === 'string' ? bin : bin[command])
}

/** @param {string[]} inputs @param {string} stamp @param {string} doing @param {() => boolean} work */
function whenChanged(inputs, stamp, doing, work) {
  const file = path.join(ROOT, stamp)
  const print = fingerprint(inputs)
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === print) return
  say(doing)
  if (fs.existsSync(file)) fs.unlinkSync(file)
  if (!work()) fail(`${doing} failed; the reason is above.`)
  fs.writeFileSync(file, print)
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash('sha256')
  /** @param {string} name */
  const add = (name) => {
    const file = path.join(ROOT, name)
    if (fs.statSync(file).isFile()) hash.update(name).update(fs.readFileSync(file))
    else for (const child of fs.readdirSync(file).sort()) add(`${name}/${child}`)
  }
  inputs.forEach(add)
  return hash.digest('hex')
}
