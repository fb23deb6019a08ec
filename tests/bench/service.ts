import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { Random } from '#core/base/random.ts'
import { unwrap } from '#core/base/refusal.ts'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { SEATS } from '#core/round/seat.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { WRITER_PRAGMAS } from '#db/ledger.ts'
import { Service } from '#service/service.ts'
import { DAY } from '#service/system/durations.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { demoLedger, FRAME_MS, inTurn, LARGE, quantile, report, SMALL, time, WORK } from './measure.ts'

function consoleOn(file, clock = Date.now) {
  const service = new Service(file, { choresAfterMs: 2 ** 30, clock })
  let revision = service.ledger.column('SELECT revision FROM table_state')[0]
  async function call(name, input = null) {
    const reply = await service.call({ name, input, id: randomUUID(), revision })
    revision = reply.table?.revision ?? revision
    return unwrap(reply)
  }
  return { service, call, one: (sql) => service.ledger.database.prepare(sql).pluck().get() }
}

async function entries(table) {
  const bare = new Database(path.join(WORK, 'bare.sqlite'))
  for (const pragma of WRITER_PRAGMAS) bare.pragma(pragma)
  const insert = bare
    .exec('CREATE TABLE entries (id INTEGER PRIMARY KEY, step TEXT)')
    .prepare('INSERT INTO entries (step) VALUES (?)')
  const [ours, theirs] = [[], []]
  for (let round = 0; round < 30; round++) {
    for (const fact of FLUSH_ROUND) {
      ours.push(await time(() => table.call('table.enter', [fact])))
      theirs.push(await time(() => insert.run(JSON.stringify(fact))))
    }
    await table.call('table.confirm')
  }
  bare.close()
  report(
    'An entry, from call to durable, against a bare insert',
    quantile(ours, 0.5),
    quantile(theirs, 0.5),
    'ms',
    { within: 1 },
  )
}

function filtersFor({ one }) {
  const from = one('SELECT started_at FROM rounds WHERE id = (SELECT max(id) / 2 FROM rounds)')
  return {
    none: {},
    date: { from, until: from + 7 * DAY },
    table: { table: 2 },
    shift: { shift: 20 },
    dealer: { dealer: 'Mika' },
    player: { player: 'Aoi' },
    seat: { seat: 5 },
    game: { game: 'indian-poker' },
    hand: { hand: 'four-of-a-kind' },
    'Bonus line': { line: 'aces' },
    payout: { payout: 25_000 },
    voided: { mark: 'voided' },
    corrected: { mark: 'corrected' },
    flagged: { mark: 'flagged' },
  }
}

async function growth(tables) {
  const compare = async (what, work) =>
    report(
      `${what}, ${LARGE} rounds against ${SMALL}`,
      ...(await inTurn(41, ...tables.map((table) => (turn) => work(table, turn)))),
      'ms',
      { atMost: 1.5 },
    )
  const confirms = tables.map(() => [])
  for (let turn = 0; turn < 41; turn++) {
    for (const [index, { call }] of tables.entries()) {
      await call('table.enter', FLUSH_ROUND)
      confirms[index].push(await time(() => call('table.confirm')))
    }
  }
  report(
    `Confirming a round, ${LARGE} rounds against ${SMALL}`,
    ...confirms.map((each) => quantile(each, 0.5)),
    'ms',
    { atMost: 1.5 },
  )
  const filters = new Map(tables.map((table) => [table, filtersFor(table)]))
  for (const name of Object.keys(filters.get(tables[0]))) {
    await compare(`First page of history (${name})`, (table) =>
      table.call('history.page', { filter: filters.get(table)[name] }),
    )
  }
  await compare('Opening a round', ({ call }, turn) => call('round.detail', 100 + turn * 7))
  await compare('A shift report', ({ call }, turn) => call('shift.report', 1 + (turn % 20)))
}

const SUMS = 'SELECT count(*), sum(staked), sum(house_net)'
const ofSeats = (where) =>
  `${SUMS}, sum(net) FROM settlements JOIN seats USING (round_id, version) WHERE ${where}`
const person = (name) => `(SELECT id FROM people WHERE name = '${name}')`

const TOTALS = [
  ['none', {}, `${SUMS} FROM settlements`],
  ['dealer', { dealer: 'Mika' }, `${SUMS} FROM settlements WHERE +dealer_id = ${person('Mika')}`],
  [
    'game',
    { game: 'holdem-bonus' },
    `${SUMS} FROM settlements JOIN rounds ON rounds.id = round_id WHERE game = 'holdem-bonus'`,
  ],
  ['payout', { payout: 25_000 }, `${SUMS} FROM settlements WHERE +largest_payout >= 25000`],
  ['seat', { seat: 5 }, ofSeats('seat = 5')],
  ['player', { player: 'Aoi' }, ofSeats(`player_id = ${person('Aoi')}`)],
  ['hand', { hand: 'flush' }, ofSeats("hand = 'flush'")],
  ['Bonus line', { line: 'aces' }, ofSeats("line = 'aces'")],
]

async function totals({ call, one }) {
  for (const [name, filter, sql] of TOTALS) {
    const times = await inTurn(
      5,
      () => call('history.totals', filter),
      () => one(sql),
    )
    report(`History totals (${name}), against a bare scan`, ...times, 'ms', { atMost: 2 })
  }

  async function keyRounds() {
    const samples = []
    for (let round = 0; round < 10; round++) {
      for (const fact of FLUSH_ROUND) {
        samples.push(await time(() => call('table.enter', [fact])))
        await setTimeout(5)
      }
      await call('table.confirm')
    }
    return quantile(samples, 0.95)
  }
  const alone = await keyRounds()
  let keying = true
  const summing = (async () => {
    while (keying) await call('history.totals', { seat: 5 })
  })()
  const beside = await keyRounds().finally(() => (keying = false))
  await summing
  report('An entry while totals run, 95th percentile, against none', beside, alone, 'ms', {
    within: FRAME_MS,
  })
}

/** The replies kept for retries fill up over one day and then stay level, so they are measured apart. */
async function bytes() {
  const [rounds, roundsADay] = [500, 84]
  let now = Date.now()
  const { service, call, one } = consoleOn(path.join(WORK, 'seven.sqlite'), () => now)
  const size = () => one('PRAGMA page_count') * one('PRAGMA page_size')
  for (const seat of SEATS) await call('table.name-seat', { seat, name: `Player ${seat}` })
  const random = new Random(1)
  async function deal(count) {
    for (let round = 0; round < count; round++) {
      const felt = holdemBonus.blankFelt(DEFAULT_SETTINGS.rules['holdem-bonus'])
      for (const step of holdemBonus.simulate(felt, SEATS, DEFAULT_SETTINGS, random))
        await call('table.enter', step)
      await call('table.confirm')
      now += Math.round(DAY / roundsADay)
    }
  }
  await deal(2 * roundsADay)
  const before = size()
  await deal(rounds)
  report('Bytes a round at seven seats, against 4 KB', (size() - before) / rounds, 4096, 'B', { atMost: 1 })
  const replies = one("SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'replies%'")
  console.log(`| A day's replies, at ${roundsADay} rounds | ${Math.round(replies / 1000)} kB | | | | |`)
  await service.close()
}

export async function service() {
  const tables = [LARGE, SMALL].map((rounds) => consoleOn(demoLedger(rounds)))
  await entries(tables[0])
  await growth(tables)
  await totals(tables[0])
  for (const table of tables) await table.service.close()
  await bytes()
}
