import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { startServer } from '../../scripts/served.ts'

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

export const startServing = (args, env = {}, bin = BIN) =>
  startServer([bin, ...args], { ...process.env, ...env })
