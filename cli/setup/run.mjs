import { spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '../..')

/** @param {string} message */
export function say(message) {
  console.error(`tableside: ${message}`)
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message)
  process.exit(2)
}

/**
 * Runs a set-up step. Its output goes to standard error, which keeps standard output for results.
 * @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/** @param {string[]} args @param {string} [cwd] */
export function npm(args, cwd = ROOT) {
  const script = process.env.npm_execpath
  // The settings of the npm that started us, such as its prefix, are not for this one.
  const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_loglevel: 'error' }
  if (script?.endsWith('npm-cli.js')) return step(process.execPath, [script, ...args], { cwd, env })
  if (process.platform !== 'win32') return step('npm', args, { cwd, env })
  // There npm is a batch file, which needs a shell, and the shell would eat the ^ of a version range.
  return step(`npm ${args.map((arg) => `"${arg}"`).join(' ')}`, [], { cwd, env, shell: true })
}

/** Installs one package into a folder of its own. @param {string} folder @param {string[]} wanted */
export function installInto(folder, ...wanted) {
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n')
  return npm(['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...wanted], folder)
}

/**
 * Hands over to another program, and ends as it does.
 * @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} env @returns {Promise<never>}
 */
export function handOver(command, args, env) {
  const child = spawn(command, args, { stdio: 'inherit', env })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal))
  return new Promise(() => {
    child.on('error', (error) => fail(`${command} could not be started: ${error.message}`))
    child.on('exit', (status) => process.exit(status ?? 2))
  })
}
