import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { unwrap } from '#core/base/refusal.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { connectHost, makeSchool, serveOnLoopback } from '../support/network.ts'

const [TABLES, ROUNDS, KILLS] = [4, 5, 5]

test('connections drop, replies are lost and the host is killed: nothing is lost or doubled', async () => {
  const ledger = scratch('ledger.sqlite')
  let server = await serveOnLoopback(ledger)
  const school = await makeSchool(connectHost(server.address), TABLES)
  onTestFinished(() => (school.leave(), server.stop()))
  const devices = []
  for (let table = 1; table <= TABLES; table++) devices.push(await school.pair({ role: 'table', table }))

  const commands = TABLES * ROUNDS * (FLUSH_ROUND.length + 1)
  const killAt = new Random(1)
    .shuffled(Array.from({ length: commands - 20 }, (_, nth) => nth))
    .slice(0, KILLS)
  const counts = { sent: 0, cut: 0, lost: 0, kills: 0 }
  let restarts = Promise.resolve()
  async function killHost() {
    await server.stop('SIGKILL')
    server = await serveOnLoopback(ledger)
    counts.kills++
  }

  /** As a screen does: the same request, until a reply gets through. */
  async function deliver(device, random, name, input) {
    const request = { name, input, id: randomUUID(), revision: device.revision }
    if (killAt.includes(counts.sent++)) restarts = restarts.then(killHost)
    for (let fault = random.pick(['cut', 'lost', 0, 0, 0, 0]); ; fault = 0) {
      const asking = device.post(request).catch(() => undefined)
      if (fault === 'cut') await setTimeout(random.below(8)).then(device.cut)
      const reply = await asking
      if (fault) counts[fault]++
      else if (reply) return unwrap(reply)
      else await setTimeout(50)
    }
  }

  const acknowledged = await Promise.all(
    devices.map(async (device, nth) => {
      const [random, rounds] = [new Random(nth), []]
      for (let round = 0; round < ROUNDS; round++) {
        for (const fact of FLUSH_ROUND) await deliver(device, random, 'table.enter', [fact])
        rounds.push(await deliver(device, random, 'table.confirm', null))
      }
      return rounds.map((round) => [nth + 1, round, FLUSH_ROUND.length, -9500])
    }),
  )
  await restarts

  const database = new Database(ledger, { readonly: true })
  const booked =
    'SELECT table_id, rounds.id, entry_count, house_net FROM rounds LEFT JOIN settlements ON round_id = rounds.id ORDER BY 1, 2'
  expect(database.prepare(booked).raw().all()).toEqual(acknowledged.flat())
  database.close()
  expect(auditFile(ledger)).toMatchObject({ ok: true, rounds: TABLES * ROUNDS })
  expect(counts.kills).toBe(KILLS)
  expect(Math.min(counts.cut, counts.lost)).toBeGreaterThan(40)
}, 120_000)
