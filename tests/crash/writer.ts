// Deals until it is killed, and prints a line for each command that the service acknowledged.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { flushCompileCache } from 'node:module'
import { unwrap } from '#core/base/refusal.ts'
import { Service } from '#service/service.ts'
import { ante, FLUSH_ROUND } from '../support/holdem.ts'

// Not through process.stdout, which may still hold a line when the kill comes.
const say = (message) => fs.writeSync(1, `${JSON.stringify(message)}\n`)

// A killed process would never save its compiled modules, and each start would pay for them again.
flushCompileCache()
say('opening')
const service = new Service(process.argv[2])
let table = unwrap(await service.call({ name: 'table.view' }))
const unlock = randomUUID()

async function run(name, input, about = {}) {
  const reply = await service.call({ name, input, id: randomUUID(), revision: table.revision, unlock })
  unwrap(reply)
  table = reply.table
  say({ revision: table.revision, ...about })
}

await run('access.unlock', { key: unlock, name: 'Sato', pin: '' })
for (;;) {
  const { number: round, steps } = table.round
  // Few steps to a round, so that a fair share of the kills falls on settlements.
  const script = [[ante(1, 1 + (round % 900))], FLUSH_ROUND.slice(1, 10), FLUSH_ROUND.slice(10)]
  for (const [sequence, step] of script.entries())
    if (sequence >= steps.length) await run('table.enter', step, { round, sequence, step })
  await run('table.confirm', null, { round, version: 1 })
  const step = [ante(2, 20)]
  await run(
    'round.correct',
    { round, version: 1, steps: [step], reason: 'misread' },
    { round, version: 2, sequence: script.length, step },
  )
  if (round % 10 === 0) await run('shift.close', { shift: table.shift.id, count: null })
}
