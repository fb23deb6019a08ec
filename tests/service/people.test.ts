import { describe, expect, test, vi } from 'vitest'
import { MAX_CLASS } from '#core/school/people.ts'
import { Ledger } from '#db/ledger.ts'
import { spellingId } from '#db/people.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { cards, FLUSH_ROUND } from '../support/holdem.ts'
import { copyOfReleased, releasedText } from '../support/release.ts'
import { rightAnswers } from '../support/right-answers.ts'
import { openTable } from '../support/table.ts'

const roster = async (table) => (await table.view()).setup.roster
const numbers = async (table, filter, after?) =>
  (await table.run('history.page', { filter, after })).rows.map(({ number }) => number)

async function dealRound(table, dealer, player) {
  await table.run('table.dealer', dealer)
  await table.run('table.name-seat', { seat: 1, name: player })
  await table.run('table.enter', FLUSH_ROUND)
  return table.run('table.confirm')
}

async function answerDrill(table, name) {
  const { recipe, question } = await table.run('drill.next', { name, drill: null, level: 1, seed: 1 })
  return table.run('drill.answer', { name, recipe, answers: rightAnswers(question), ms: 1000 })
}

/** Each of two dealers and two players has a round, and each dealer an answer. */
async function twoOfEach() {
  const table = openTable()
  await table.unlock()
  await dealRound(table, 'Bem', 'Aoy')
  await table.run('shift.move-chips', { kind: 'buy-in', amount: 10_000, player: 'Aoy' })
  await dealRound(table, 'Ben', 'Aoi')
  for (const name of ['Bem', 'Ben']) await answerDrill(table, name)
  return table
}

/** Every list, filter and total that has people in it. */
async function everywhere(table) {
  const report = await table.run('shift.report', 1)
  const counts = (rows) => rows.map(({ name, count }) => [name, count])
  const { versions, players } = await table.run('round.detail', 1)
  return {
    names: await table.run('history.names'),
    first: [versions.at(-1).dealer, players[1]],
    rows: (await table.run('history.page', { filter: {} })).rows.map((row) => row.dealer),
    dealt: await numbers(table, { dealer: 'Ben' }),
    played: await numbers(table, { player: 'Aoi' }),
    totals: (await table.run('history.totals', { player: 'Aoi', dealer: 'Ben' })).map(({ rounds }) => rounds),
    byDealer: counts(report.byDealer),
    byPlayer: counts(report.byPlayer.filter(({ name }) => name)),
    buyers: report.movements.map(({ player }) => player),
    trainees: (await table.run('class.trainees')).map(({ name, answered }) => [name, answered]).sort(),
    answered: (await table.run('class.progress', 'Ben')).answered,
    people: await table.run('people.list'),
  }
}

test('a name is one person however it is typed, wherever it is given', async () => {
  const table = openTable()
  await table.unlock()
  await dealRound(table, 'Ben', '佐藤 花子')
  await dealRound(table, 'ben', '佐藤\u3000花子')
  await table.run('shift.move-chips', { kind: 'buy-in', amount: 10_000, player: '佐藤花子' })
  expect((await answerDrill(table, 'ＢＥＮ')).name).toBe('Ben')
  expect(await table.refusal('round.reassign', { first: 1, last: 2, dealer: 'BEN' })).toBe('books.no-change')
  const plan = { kind: 'table', length: 1, minutes: 5, passMark: 90, level: 2, seed: 1 }
  await table.run('test.start', { name: 'bEN', plan })

  expect(table.rows('SELECT name FROM people')).toEqual([{ name: 'Ben' }, { name: '佐藤 花子' }])
  expect(await table.view()).toMatchObject({
    setup: { dealer: 'Ben', roster: ['Ben'], players: { 1: '佐藤 花子' } },
    test: { name: 'Ben' },
  })
  expect(await numbers(table, { dealer: 'BEN', player: '佐藤花子' })).toEqual([2, 1])
  expect(await numbers(table, { dealer: 'Nobody' })).toEqual([])
  expect(await table.run('class.progress', 'ben')).toMatchObject({ name: 'Ben', answered: 1 })
})

test('a merge shows everywhere, and separating puts everything back, corrections made meanwhile included', async () => {
  const table = await twoOfEach()
  const before = await everywhere(table)
  await table.run('people.merge', { name: 'Bem', into: 'Ben' })
  await table.run('people.merge', { name: 'Aoy', into: 'Aoi' })
  await table.run('round.correct', { round: 1, version: 1, steps: [cards(1, '4c', 1)], reason: 'misread' })

  expect(await everywhere(table)).toEqual({
    names: { dealer: ['Ben'], player: ['Aoi'] },
    first: ['Ben', 'Aoi'],
    rows: ['Ben', 'Ben'],
    dealt: [2, 1],
    played: [2, 1],
    totals: [2],
    byDealer: [['Ben', 2]],
    byPlayer: [['Aoi', 2]],
    buyers: ['Aoi'],
    trainees: [['Ben', 2]],
    answered: 2,
    people: [
      { name: 'Aoi', dealt: 0, played: 2, answered: 0 },
      { name: 'Ben', dealt: 2, played: 0, answered: 2 },
    ],
  })
  expect(await roster(table)).toEqual(['Ben'])

  for (const name of ['Bem', 'Aoy']) await table.run('people.separate', name)
  expect(await everywhere(table)).toEqual(before)
  expect(await roster(table)).toEqual(['Ben', 'Bem'])
  await table.service.close()
  expect(auditFile(table.path).ok).toBe(true)
})

test('a rename reaches the table, outlasts a restart, and the old name still finds the person', async () => {
  const first = await twoOfEach()
  await first.run('people.rename', { name: 'Ben', to: 'Benjamin' })
  await first.run('people.rename', { name: 'Aoi', to: 'AOI' })
  await first.service.close()
  const table = openTable(first.path)
  expect((await table.view()).setup).toMatchObject({
    dealer: 'Benjamin',
    roster: ['Bem', 'Benjamin'],
    players: { 1: 'AOI' },
  })
  await dealRound(table, 'ben', 'Aoi')
  expect(await numbers(table, { dealer: 'Benjamin', player: 'AOI' })).toEqual([3, 2])

  await table.unlock()
  await table.run('people.rename', { name: 'Benjamin', to: 'Ben' })
  expect((await table.run('history.names')).dealer).toEqual(['Bem', 'Ben'])
  expect(await numbers(table, { dealer: 'Ben' })).toEqual([3, 2])
})

test('separating takes back one merge, and leaves the one before it', async () => {
  const table = await twoOfEach()
  await dealRound(table, 'Ren', null)
  await table.run('people.merge', { name: 'Bem', into: 'Ben' })
  await table.run('people.merge', { name: 'Ben', into: 'Ren' })
  await table.run('people.rename', { name: 'Ren', to: 'Renji' })
  expect(await numbers(table, { dealer: 'Renji' })).toEqual([3, 2, 1])
  await table.run('people.separate', 'Ben')
  expect(await numbers(table, { dealer: 'Ben' })).toEqual([2, 1])
  expect(await numbers(table, { dealer: 'Renji' })).toEqual([3])
})

test("a merged person's history is paged without a gap or a repeat", async () => {
  const table = openTable()
  for (let round = 0; round < 30; round++) await dealRound(table, 'Mika', round % 3 ? 'Aoi' : 'Aoy')
  await table.unlock()
  await table.run('people.merge', { name: 'Aoy', into: 'Aoi' })
  const pages = [await numbers(table, { player: 'Aoi' }), await numbers(table, { player: 'Aoi' }, 6)]
  expect(pages.flat()).toEqual(Array.from({ length: 30 }, (_, index) => 30 - index))
})

test.each(['dealer', 'player'])(
  "a page of a merged %s's history is read from an index, in order",
  async (role) => {
    const table = await twoOfEach()
    await table.run('people.merge', { name: 'Bem', into: 'Aoy' })
    const reads = vi.spyOn(table.service.ledger, 'column')
    await numbers(table, { [role]: 'Aoy' })
    const plans = reads.mock.calls
      .filter(([sql]) => sql.includes('lead.round_id'))
      .map(([sql, values]) => table.rows(`EXPLAIN QUERY PLAN ${sql}`, values).map(({ detail }) => detail))
    expect(plans.map(([lead]) => lead)).toEqual(
      Array(2).fill(expect.stringMatching(`SEARCH lead .*_by_${role}`)),
    )
    expect(plans.join()).not.toContain('FOR ORDER BY')
  },
)

test('a trainee who is merged and separated during a table test stays its dealer', async () => {
  const table = await twoOfEach()
  const plan = { kind: 'table', length: 1, minutes: 5, passMark: 90, level: 2, seed: 1 }
  await table.run('test.start', { name: 'Bem', plan })
  await table.run('people.merge', { name: 'Bem', into: 'Ben' })
  expect(await table.view()).toMatchObject({ setup: { dealer: 'Ben' }, test: { name: 'Ben' } })
  await table.run('people.separate', 'Bem')
  expect(await table.view()).toMatchObject({ setup: { dealer: 'Bem' }, test: { name: 'Bem' } })
})

test.each([
  ['people.rename', { name: 'Bem', to: 'BEN' }, 'people.taken'],
  ['people.rename', { name: 'Ben', to: 'Ben' }, 'books.no-change'],
  ['people.rename', { name: 'Eve', to: 'Eva' }, 'people.unknown'],
  ['people.merge', { name: 'Ben', into: 'ben' }, 'books.no-change'],
  ['people.merge', { name: 'Ben', into: 'Eve' }, 'people.unknown'],
  ['people.separate', 'Ben', 'books.no-change'],
])('%s %j is refused', async (call, input, code) => {
  const table = await twoOfEach()
  expect(await table.refusal(call, input, { unlock: undefined })).toBe('access.needed')
  expect(await table.refusal(call, input)).toBe(code)
})

test('names that an older ledger holds apart stay apart until they are merged, and its printed head stays good', async () => {
  const file = copyOfReleased()
  const ledger = Ledger.openToWrite(file)
  for (const name of ['kai', 'Kai']) spellingId(ledger, name)
  ledger.close()
  const table = openTable(file)
  await table.play([{ type: 'void-round', reason: 'misdeal' }])
  await table.run('table.game', 'holdem-bonus')
  await table.run('table.pay-first', false)
  const [lower, upper] = [await dealRound(table, 'kai', null), await dealRound(table, 'Kai', null)]
  await table.run('table.roster', ['Kai', 'kai', 'KAI'])
  expect(await roster(table)).toEqual(['Kai', 'kai'])
  expect(await numbers(table, { dealer: 'kai' })).toEqual([lower])

  await table.unlock('Supervisor', '4821')
  await table.run('people.merge', { name: 'kai', into: 'Kai' })
  expect(await numbers(table, { dealer: 'kai' })).toEqual([upper, lower])
  const head = releasedText('chain-head.txt').trim()
  expect(await table.run('ledger.audit', head)).toMatchObject({ ok: true })
})

describe('the class list', () => {
  test('an edit keeps what was added, removed and renamed meanwhile', async () => {
    const table = openTable()
    const before = ['Mika', 'Ren', 'Sho', 'Yui']
    await table.run('table.roster', before)
    await table.run('table.roster', ['Mika', 'Ren', 'Yui'])
    await table.run('table.dealer', 'Chika')
    await table.unlock()
    await table.run('people.rename', { name: 'Ren', to: 'Renji' })
    await table.run('class.edit', { before, edited: ['Ren', 'Aoi', 'aoi', 'Sho', 'MIKA'] })
    expect(await roster(table)).toEqual(['Renji', 'Aoi', 'MIKA', 'Chika'])
  })

  test('a full list loses no one', async () => {
    const table = openTable()
    const full = Array.from({ length: MAX_CLASS }, (_, index) => `Trainee ${index}`)
    await table.run('table.roster', ['Chika'])
    expect(await table.refusal('class.edit', { before: [], edited: full })).toBe('people.class-full')
    await table.run('table.roster', full)
    await table.run('table.dealer', 'Chika')
    expect((await table.view()).setup).toMatchObject({ dealer: 'Chika', roster: full })
  })
})

test('a supervisor signs under one name however it is typed', async () => {
  const table = openTable()
  await table.unlock('Sato')
  await table.run('table.dealer', 'Mika')
  await table.run('people.rename', { name: 'Mika', to: 'Mikako' })
  await table.unlock('SATO')
  await table.run('supervisor.set', { name: 'Sato', pin: '4821' })
  await table.unlock('ｓａｔｏ', '4821')
  await table.run('supervisor.remove', 'sato')
  expect((await table.run('people.names')).signers).toEqual(['Sato'])
  expect((await table.view()).supervisors).toEqual([])
})
