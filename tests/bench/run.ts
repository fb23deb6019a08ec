import os from 'node:os'
// First, so that the service finds itself in a private home.
import './measure.ts'
import { camera } from './camera.ts'
import { audit, transfer } from './commands.ts'
import { heap, launches } from './desktop.ts'
import { engine } from './engine.ts'
import { keys } from './keys.ts'
import { school } from './school.ts'
import { service } from './service.ts'
import { sheets } from './sheets.ts'

const GROUPS = { engine, service, school, keys, camera, launches, heap, audit, transfer, sheets }
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)
if (!wanted.every((name) => Object.hasOwn(GROUPS, name)))
  throw new Error(`The groups are: ${Object.keys(GROUPS).join(', ')}`)

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}\n`)
console.log('| What | Measured | Baseline | Result | Target | |\n|---|---|---|---|---|---|')
for (const name of wanted) await GROUPS[name]()
