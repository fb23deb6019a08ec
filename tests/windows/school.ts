import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { homeIn } from '../../scripts/private-home.ts'
import { ROOT, startServing } from '../support/cli.ts'

const INSTALLED = [
  'package.json',
  'out',
  'cli/setup',
  'node_modules/tinypool',
  'node_modules/electron/package.json',
  'node_modules/electron/index.js',
  'node_modules/better-sqlite3/package.json',
  'node_modules/better-sqlite3/lib',
  `node_modules/better-sqlite3/prebuilds/win32-${process.arch}.node`,
]

/** The program, the user's folders, the temporary folder and every file are under this one. */
export const FOLDER = fs.mkdtempSync(path.join(os.tmpdir(), '佐藤 花子の表-'))
export const TEMP = path.join(FOLDER, 'Temp')
const BIN = path.join(FOLDER, 'tableside/cli/setup/bin.mjs')

/** Each command that has been run. */
export const tried = new Set()

export async function install() {
  for (const part of INSTALLED)
    await fs.promises.cp(path.join(ROOT, part), path.join(FOLDER, 'tableside', part), { recursive: true })
  fs.mkdirSync(TEMP)
  Object.assign(process.env, homeIn(FOLDER), { TEMP, TMP: TEMP })
  process.chdir(FOLDER)
}

export async function uninstall() {
  process.chdir(ROOT)
  await fs.promises.rm(FOLDER, { recursive: true, maxRetries: 5 })
}

export async function run(args, { input = '', env = {}, status = 0 } = {}) {
  tried.add(args[0])
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } })
  child.stdin.end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  assert.equal(child.exitCode, status, `${args.join(' ')}: ${stdout}${stderr}`)
  return { stdout, stderr }
}

export const json = async (args, options?) => JSON.parse((await run([...args, '--json'], options)).stdout)

/** Not with `fetch`, which cannot connect under Wine. */
export async function ask(address, body?) {
  const request = http.request(address, { method: body ? 'POST' : 'GET', agent: false }).end(body)
  const [response] = await once(request, 'response')
  return text(response)
}

/** A console that lasts for one test, and a way to call it as its screens do. */
export async function serve(context, args, env = {}) {
  tried.add(args[0])
  const server = await startServing(args, env, BIN)
  context.after(() => server.stop())
  const unlock = crypto.randomUUID()
  async function post(request) {
    const reply = JSON.parse(await ask(`${server.address}call`, JSON.stringify(request)))
    assert(reply.ok, `${request.name}: ${JSON.stringify(reply.refusal)}`)
    return reply.value
  }
  async function call(name, input?) {
    const { revision } = await post({ name: 'table.view' })
    return post({ name, input, revision, unlock, id: crypto.randomUUID() })
  }
  return { ...server, call, unlock }
}
