import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { BIN } from '../support/cli.ts'
import { demoLedger, LARGE, report, SMALL, time, WORK } from './measure.ts'

const USAGE =
  "data:text/javascript,process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))"

/** Runs the real command in a process of its own. */
export function run(args, output = path.join(WORK, 'output'), bin = BIN) {
  const file = fs.openSync(output, 'w')
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, ['--import', USAGE, bin, ...args], {
    stdio: ['ignore', file, 'pipe'],
    encoding: 'utf8',
  })
  fs.closeSync(file)
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`)
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(/usage (.*)/.exec(stderr)[1])
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  }
}

function readEveryRow(file) {
  const database = new Database(file, { readonly: true })
  let rows = 0
  for (const table of database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()) {
    for (const row of database.prepare(`SELECT * FROM ${table}`).raw().iterate())
      rows += Math.sign(row.length)
  }
  database.close()
  return rows
}

function reportMemory(what, [large, small]) {
  report(
    `Peak memory of \`${what}\` (under 300 MB), ${LARGE} rounds against ${SMALL}`,
    large.megabytes,
    small.megabytes,
    'MB',
    { atMost: 1.3, under: 300 },
  )
}

export async function audit() {
  const runs = [LARGE, SMALL].map((rounds) => run(['audit', '--ledger', demoLedger(rounds)]))
  report(
    '`audit`, against reading every row once',
    runs[0].seconds,
    (await time(() => readEveryRow(demoLedger(LARGE)))) / 1000,
    's',
    { atMost: 4 },
  )
  report(
    `\`audit\` a round, ${LARGE} rounds against ${SMALL}`,
    (runs[0].seconds * 1000) / LARGE,
    (runs[1].seconds * 1000) / SMALL,
    'ms',
    { atMost: 1.3 },
  )
  reportMemory('audit', runs)
}

export function transfer() {
  const file = (rounds) => path.join(WORK, `${rounds}.jsonl`)
  reportMemory(
    'export',
    [LARGE, SMALL].map((rounds) => run(['export', '--ledger', demoLedger(rounds)], file(rounds))),
  )
  reportMemory(
    'import',
    [LARGE, SMALL].map((rounds) =>
      run(['import', file(rounds), '--ledger', path.join(WORK, `${rounds}.sqlite`)]),
    ),
  )
}
