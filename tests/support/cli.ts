import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'

export const ROOT = path.resolve(import.meta.dirname, '../..')
export const BIN = path.join(ROOT, 'cli/setup/bin.mjs')

export const fixture = (name) => path.join(ROOT, 'tests/fixtures', name)

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

export const casesIn = (file) => jsonLines(fs.readFileSync(file, 'utf8'))

/** Runs the built command, as a user's script would. */
export function tableside(args, input?, env = {}) {
  const options = { input, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 }
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options)
  return { status, stdout: stdout.toString(), stderr: stderr.toString() }
}

export async function startServing(args, env = {}, bin = BIN) {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...process.env, ...env } })
  let errors = ''
  child.stderr.on('data', (data) => (errors += data))
  const closed = once(child, 'close')
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(() => Promise.reject(new Error(`serve ended: ${errors}`))),
  ])
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal)
    await closed
  }
  return { address, stop, errors: () => errors, pid: child.pid }
}
