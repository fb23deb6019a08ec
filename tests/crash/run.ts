// Usage: node tests/crash/run.ts [KILLS] [SEED]. Killing a process does not test a loss of power.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { removeFolder } from '#db/disk.ts'
import { killRepeatedly } from './kills.ts'

const [kills = 1000, seed = 1] = process.argv.slice(2).map(Number)
if (!Number.isInteger(kills) || kills < 1 || !Number.isInteger(seed)) {
  console.error('Usage: node tests/crash/run.ts [KILLS] [SEED]')
  process.exit(2)
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-crash-'))
console.error(`Working in ${folder}, which is kept if a check fails.`)
const totals = await killRepeatedly(folder, kills, seed, (done) => {
  if (done % 50 === 0) console.error(`${done} kills in ${Math.round(process.uptime())} s`)
})
removeFolder(folder)
console.log(JSON.stringify({ ...totals, seed, seconds: Math.round(process.uptime()) }))
