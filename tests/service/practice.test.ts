import { describe, expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { readRoundInHand } from '#db/practices.ts'
import { playOf, practiceNumbered } from '#service/practice/sitting.ts'
import { tableside } from '../support/cli.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { PLAN, rightAct } from '../support/practice.ts'
import { openTable } from '../support/table.ts'

const start = (table, plan = {}, name = 'Mika') =>
  table.run('practice.start', { name, plan: { ...PLAN, ...plan } })
const dealingOf = async (table, id) => (await table.run('practice.view', id)).dealing

async function send(table, id, act) {
  return table.send('practice.act', { id, position: (await dealingOf(table, id)).position, act })
}

/** Deals rightly until the sitting ends, or `choose` says `stop`. It may also give another act. */
async function dealOn(table, id, choose = () => undefined) {
  const { ledger } = table.service
  for (let round = readRoundInHand(ledger, id); round; round = readRoundInHand(ledger, id)) {
    const { procedure } = playOf(ledger, practiceNumbered(ledger, id), round)
    const unseen = new Random(id)
      .shuffled(DECK)
      .filter((card) => !procedure.facts.some((fact) => fact.card === card))
    const act = (await choose(procedure.due(), procedure)) ?? rightAct(procedure, unseen)
    if (act === 'stop') return
    expect(await send(table, id, act)).toMatchObject({ ok: true })
  }
}
const pushesAll = ({ skill, right }) =>
  skill === 'payouts'
    ? { type: 'calls', answers: Object.fromEntries(Object.keys(right).map((key) => [key, ['push']])) }
    : undefined

test.each(['holdem-bonus', 'indian-poker'])(
  'a sitting of %s touches neither the books nor a round in progress',
  async (game) => {
    const table = openTable()
    await table.play(FLUSH_ROUND)
    await table.key(FLUSH_ROUND.slice(0, 4))
    const books = () =>
      ['rounds', 'entries', 'settlements', 'shifts', 'chip_movements', 'tables'].map((name) =>
        table.rows(`SELECT * FROM ${name}`),
      )
    const [before, { revision }] = [books(), await table.view()]
    const id = await start(table, { game, faults: 4, length: 4 })
    await dealOn(table, id)

    expect(books()).toEqual(before)
    expect(await table.send('table.enter', [FLUSH_ROUND[4]], { revision })).toMatchObject({ ok: true })
    expect(await table.run('practice.summary', id)).toMatchObject({
      ...{ ending: 'finished', rounds: 4, missed: [] },
      tally: { percent: 100, faults: { staged: 1, caught: 1, falseAlarms: 0 } },
    })
    expect(tableside(['audit', '--ledger', table.path]).status).toBe(0)
  },
)

test('the screen is given no card that lies face down, and no prompt above the first level', async () => {
  const table = openTable()
  const [id, first] = [await start(table), await start(table, { level: 1 }, 'Ren')]
  expect((await dealingOf(table, first)).hint).toEqual({ to: 'close' })
  await dealOn(table, id, async (due) => {
    const dealing = await dealingOf(table, id)
    expect(dealing.hint).toBeNull()
    expect(JSON.stringify(dealing).match(/"[2-9TJQKA][shdc]"/g) ?? []).toHaveLength(
      dealing.scene.board.length,
    )
    return due.duty === 'open' ? 'stop' : undefined
  })
})

test('the same seed gives the same rounds', async () => {
  const table = openTable()
  const staged = (id) =>
    table.rows('SELECT staged FROM practice_rounds WHERE practice_id = ? ORDER BY id', id)
  const [one, other] = [await start(table), await start(table, {}, 'Ren')]
  await dealOn(table, one)
  await dealOn(table, other)
  expect(staged(other)).toEqual(staged(one))
})

test('a pause stops the clock, and a restart goes on from the same act', async () => {
  const table = openTable()
  const id = await start(table)
  await dealOn(table, id, (due) => (due.duty === 'open' ? 'stop' : undefined))
  await table.run('practice.pause', { id, paused: true })
  const before = await dealingOf(table, id)
  expect((await send(table, id, { type: 'duty', duty: 'open' })).refusal.code).toBe('practice.paused')
  await table.service.close()

  const again = openTable(table.path)
  again.clock.now += 86_400_000
  expect(await dealingOf(again, id)).toEqual(before)
  expect((await again.run('class.home', 'Mika')).unfinished).toMatchObject([{ id }])
  await again.run('practice.pause', { id, paused: false })
  await dealOn(again, id)
  expect((await again.run('practice.summary', id)).ms).toBeLessThan(3_600_000)
})

test('a sitting of minutes ends with the round in which they run out', async () => {
  const table = openTable()
  const id = await start(table, { unit: 'minutes', length: 5 })
  await dealOn(table, id)
  const times = table.rows('SELECT ms FROM practice_rounds').map(({ ms }) => ms)
  const all = times.reduce((sum, each) => sum + each)
  expect([all >= 300_000, all - times.at(-1) < 300_000]).toEqual([true, true])
})

test('an act from a screen that is behind does nothing', async () => {
  const table = openTable()
  const id = await start(table)
  const sent = { id, position: { rounds: 0, acts: 0 }, act: { type: 'duty', duty: 'close' } }
  await table.run('practice.act', sent)
  expect(await table.refusal('practice.act', sent)).toBe('stale')
})

test('a real card is refused twice, and can be taken back', async () => {
  const table = openTable()
  const id = await start(table, { realCards: true, seats: 7 })
  await dealOn(table, id, (due) => (due.type === 'cards' ? 'stop' : undefined))
  await send(table, id, { type: 'cards', cards: ['Kh'] })
  expect((await send(table, id, { type: 'cards', cards: ['Kh'] })).refusal.code).toBe('duplicate-card')
  await table.run('practice.take-back', { id, position: (await dealingOf(table, id)).position })
  expect((await dealingOf(table, id)).cards).toEqual({ holder: 'board', count: 3 })
  await dealOn(table, id)
  expect((await table.run('practice.summary', id)).tally.percent).toBe(100)
})

test('a mistake has a replay and a second try, which stays off the record', async () => {
  const table = openTable()
  const id = await start(table)
  await dealOn(table, id, pushesAll)
  const { missed, tally } = await table.run('practice.summary', id)
  const [{ id: round, marks }] = missed
  expect(tally.overpaid + tally.underpaid).toBeGreaterThan(0)
  expect((await table.run('practice.replay', round)).frames[marks[0].act].scene.inHand).toBe(marks[0].seat)

  const home = await table.run('class.home', 'Mika')
  expect(home.advice[0]).toMatchObject({ why: 'weak', skill: 'payouts', next: { drill: 'settle' } })
  const again = await table.run('practice.again', round)
  await dealOn(table, again)
  expect(await table.run('practice.summary', again)).toMatchObject({
    from: id,
    rounds: 1,
    tally: { percent: 100 },
  })
  expect(await table.run('class.home', 'Mika')).toEqual(home)
})

test('ending early keeps the mistakes of the round in hand', async () => {
  const table = openTable()
  const id = await start(table)
  await send(table, id, { type: 'duty', duty: 'deal' })
  await start(table)
  expect(await table.run('practice.summary', id)).toMatchObject({
    ...{ ending: 'abandoned', rounds: 0, pace: null },
    missed: [{ marks: [{ mistake: 'bets-open' }] }],
  })
})

describe('as a test', () => {
  async function sit() {
    const table = openTable()
    const { game, realCards, seats, faults } = PLAN
    const plan = { kind: 'practice', length: 2, minutes: 60, passMark: 90, level: 2, seed: 7 }
    await table.unlock()
    await table.run('test.start', {
      name: 'Mika',
      plan: { ...plan, table: { game, realCards, seats, faults } },
    })
    return { ...(await table.view()).test, table }
  }

  test('it cannot be paused or ended, and gives no verdict until it is over', async () => {
    const { table, id, practice } = await sit()
    const refusals = [
      ['practice.pause', { id: practice, paused: true }],
      ['practice.end', practice],
      ['practice.summary', practice],
    ]
    for (const call of refusals) expect(await table.refusal(...call)).toBe('practice.in-test')
    await dealOn(table, practice, async (due) => {
      expect(JSON.stringify(await table.run('practice.view', practice))).not.toMatch(/mistake|seed/)
      return pushesAll(due)
    })
    expect(await table.run('test.result', id)).toMatchObject({
      ending: 'finished',
      score: { procedurePercent: 100, passed: false },
    })
  })

  test('a perfect one passes', async () => {
    const { table, id, practice } = await sit()
    await dealOn(table, practice)
    expect((await table.run('test.result', id)).score).toMatchObject({ percent: 100, passed: true })
  })

  test('when time is up, the round that was not reached counts as wrong', async () => {
    const { table, id, practice } = await sit()
    await dealOn(table, practice, async () => ((await table.view()).test.answered === 1 ? 'stop' : undefined))
    table.clock.now += 3_600_000
    expect(await table.run('test.result', id)).toMatchObject({
      ending: 'timed-out',
      unreached: 1,
      score: { percent: 50 },
    })
    expect(await dealingOf(table, practice)).toBeNull()
  })
})
