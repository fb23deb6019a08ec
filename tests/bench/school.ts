import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Random } from '#core/base/random.ts'
import { simulatedGo } from '#core/games/drills.ts'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { SEATS } from '#core/round/seat.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { connectHost, makeSchool, serveOnLoopback } from '../support/network.ts'
import { quantile, report, WORK } from './measure.ts'

const [ENTRY_MS, ANSWER_MS, BEAT_MS, LASTS_MS] = [200, 5000, 1000, 30_000]

/** Does `work` at a steady pace, from a random moment in the first interval. */
async function every(ms, until, random, work) {
  for (let due = performance.now() + random.below(ms); due < until; due += ms) {
    await setTimeout(Math.max(0, due - performance.now()))
    await work()
  }
}

function* commandsOfRounds(random) {
  for (;;) {
    const felt = holdemBonus.blankFelt(DEFAULT_SETTINGS.rules['holdem-bonus'])
    for (const step of holdemBonus.simulate(felt, SEATS, DEFAULT_SETTINGS, random))
      yield ['table.enter', step]
    yield ['table.confirm', null]
  }
}

/** Each device does what its screen does: it listens, says each second that it is there, and calls. */
async function underLoad(tables, trainees, floors) {
  const server = await serveOnLoopback(path.join(WORK, `school-${tables}-${trainees}.sqlite`))
  const school = await makeSchool(connectHost(server.address), tables)
  const random = new Random(1)
  const [entries, loops] = [[], []]
  let refused = 0
  async function join(invitation, hear = () => undefined) {
    const device = await school.pair(invitation)
    await device.listen((event) => hear(event, device))
    loops.push([BEAT_MS, () => device.request('POST', '/alive')])
    return device
  }

  for (let table = 1; table <= tables; table++) {
    const [device, commands] = [await join({ role: 'table', table }), commandsOfRounds(new Random(table))]
    async function key() {
      const [[name, input], start] = [commands.next().value, performance.now()]
      if (!(await device.send(name, input)).ok) refused++
      if (name === 'table.enter') entries.push(performance.now() - start)
    }
    loops.push([ENTRY_MS, key])
  }
  for (let nth = 0; nth < trainees; nth++) {
    const name = `Trainee ${nth}`
    const device = await join({ role: 'trainee', name })
    async function answer() {
      await device.run('drill.next', { name, drill: null, level: 2, seed: random.below(1e6) })
      const [recipe, answers] = simulatedGo(DEFAULT_SETTINGS, 0.2, random)
      await device.run('drill.answer', { name, recipe, answers, ms: ANSWER_MS })
    }
    loops.push([ANSWER_MS, answer])
  }
  const look = (_, device) =>
    Promise.all(['floor.view', 'table.view'].map((name) => device.send(name))).catch(() => undefined)
  for (let nth = 0; nth < floors; nth++) await join({ role: 'pit' }, look)

  const until = performance.now() + LASTS_MS
  await Promise.all(loops.map(([ms, work]) => every(ms, until, random, work)))
  // Only Linux keeps a process's peak.
  const peak =
    process.platform !== 'linux'
      ? NaN
      : Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024
  school.leave()
  await server.stop()
  return { entry: quantile(entries, 0.95), refused, peak }
}

export async function school() {
  const lone = await underLoad(1, 0, 0)
  for (const tables of [10, 20, 25, 30]) {
    const load = `${tables} tables, ${2 * tables} trainees and 3 floor views`
    const { entry, refused, peak } = await underLoad(tables, 2 * tables, 3)
    report(`An entry among ${load}, 95th percentile, against a lone table`, entry, lone.entry, 'ms', {
      within: 10,
    })
    report('Entries refused then, against a lone table', refused, lone.refused, '', { within: 0 })
    report(`The host's peak memory then, against 300 MB`, peak, 300, 'MB', {
      atMost: 1,
    })
  }
}
