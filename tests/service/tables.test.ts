import fs from 'node:fs'
import { expect, test } from 'vitest'
import { solutionOf } from '#core/games/drills.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante, cards, deal, FLUSH_ROUND } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'
import { openTable } from '../support/table.ts'

async function twoTables() {
  const school = openTable()
  await school.unlock()
  await school.run('school.add-table', 'Window')
  const at = (table) => {
    const run = (name, input = null) => school.run(name, input, { table })
    const key = async (facts) => {
      for (const fact of facts) await run('table.enter', fact === 'undo' ? fact : [fact])
    }
    return {
      ...{ run, key, view: () => run('table.view') },
      refusal: (name, input = null) => school.refusal(name, input, { table }),
      play: (facts) => key(facts).then(() => run('table.confirm')),
    }
  }
  return { school, one: at(undefined), two: at(2) }
}

test('two tables deal at once, each with its own dealer, unit, shift and last round', async () => {
  const { school, one, two } = await twoTables()
  await two.run('settings.preset', 'yen')
  await two.run('table.dealer', 'Ren')
  await two.key([ante(1, 1000)])
  await one.key(FLUSH_ROUND)
  expect(await one.run('table.confirm')).toBe(2)
  expect(await one.view()).toMatchObject({ id: 1, lastRound: 2, shift: { id: 2 }, setup: { dealer: null } })
  expect(await two.view()).toMatchObject({
    ...{ id: 2, lastRound: null, previous: null, round: { number: 1 }, shift: { id: 1 } },
    ...{ setup: { dealer: 'Ren' }, settings: { tableName: 'Window', ...STAKES_PRESETS.yen } },
  })
  expect((await one.view()).settings.currency).not.toBe(STAKES_PRESETS.yen.currency)
  expect(auditFile(school.path)).toMatchObject({ ok: true, rounds: 1 })
})

test('an entry is stale only after a change at its own table', async () => {
  const { school, one, two } = await twoTables()
  const { revision } = await two.view()
  await one.play(FLUSH_ROUND)
  await one.run('table.dealer', 'Mika')
  const enter = () => school.send('table.enter', [ante(1, 25)], { table: 2, revision })
  expect((await enter()).ok).toBe(true)
  expect((await enter()).refusal.code).toBe('stale')
})

test('a correction is booked at the table that dealt the round, wherever it is made', async () => {
  const { one, two } = await twoTables()
  await two.play(FLUSH_ROUND)
  await two.run('shift.close', { shift: 1, count: null })
  await one.run('access.unlock', { key: 'k'.repeat(16), name: 'Sato', pin: '' })
  await one.run('round.correct', { round: 1, version: 1, steps: [cards(1, '5c')], reason: 'misread' })
  expect((await one.view()).shift).toBeNull()
  expect(await one.run('shift.report', 2)).toMatchObject({ shift: { table: 2 }, revisions: [{ round: 1 }] })
  expect((await one.run('shift.page')).length).toBe(0)
  expect((await one.run('shift.list', { table: null, before: null })).length).toBe(2)
})

test('a change of dealer passes over the rounds of other tables', async () => {
  const { school, one, two } = await twoTables()
  for (const table of [two, one, two]) await table.play(FLUSH_ROUND)
  await school.unlock()
  expect(await two.run('round.reassign', { first: 1, last: 3, dealer: 'Ren' })).toBe(2)
  const { rows } = await one.run('history.page', { filter: {} })
  expect(rows.map(({ table, dealer }) => [table, dealer])).toEqual([
    [2, 'Ren'],
    [1, null],
    [2, 'Ren'],
  ])
  expect((await one.run('round.detail', 3)).earlier).toBe(1)
})

test('a match’s stacks, a tray’s handover and a test each stay at their table', async () => {
  const { school, one, two } = await twoTables()
  await two.run('shift.count-opening', [{ value: 100, count: 5 }])
  await two.run('shift.close', { shift: 1, count: [{ value: 100, count: 5 }] })
  await one.run('shift.count-opening', [{ value: 100, count: 9 }])
  expect((await one.run('shift.report', 2)).handover).toBeNull()

  for (const table of [one, two]) await table.run('table.game', 'indian-poker')
  await two.play([join(1), join(2), deal, act(1, 'check'), act(2, 'check'), card(1, 'As'), card(2, '2d')])
  const stacks = async (table) =>
    (await table.view()).round.steps.flat().filter(({ type }) => type === 'stack')
  expect([(await stacks(one)).length, (await stacks(two)).length]).toEqual([0, 2])

  await school.unlock()
  const plan = { kind: 'questions', length: 1, minutes: 5, passMark: 1, level: 1, seed: 1 }
  await two.run('test.start', { name: 'Ren', plan })
  await one.run('test.start', { name: 'Mika', plan })
  expect([(await one.view()).test.name, (await two.view()).test.name]).toEqual(['Mika', 'Ren'])
})

test('a rename reaches every table', async () => {
  const { one, two } = await twoTables()
  await two.run('table.dealer', 'Ren')
  await one.run('people.rename', { name: 'Ren', to: 'Renji' })
  expect((await two.view()).setup.dealer).toBe('Renji')
})

test('a table is retired only when idle, keeps its records, and can open again', async () => {
  const { school, one, two } = await twoTables()
  expect(await one.refusal('school.add-table', 'window')).toBe('school.name-taken')
  expect(await one.refusal('school.retire-table', true)).toBe('school.first-table')
  expect(await school.refusal('table.view', null, { table: 3 })).toBe('school.no-table')
  await two.play(FLUSH_ROUND)
  await school.unlock()
  expect(await two.refusal('school.retire-table', true)).toBe('school.in-use')
  await two.run('shift.close', { shift: 1, count: null })
  await two.run('school.retire-table', true)
  expect(await two.refusal('table.enter', [ante(1, 25)])).toBe('school.retired')
  expect((await one.run('history.page', { filter: { table: 2 } })).rows.length).toBe(1)
  await two.run('school.retire-table', false)
  await two.key([ante(1, 25)])
})

test.each(['rounds', 'shifts', 'settings', 'activity'])(
  'the audit finds %s moved to another table',
  async (kind) => {
    const { school, two } = await twoTables()
    await two.play(FLUSH_ROUND)
    school.service.ledger.database.exec(`DROP TRIGGER ${kind}_no_update; UPDATE ${kind} SET table_id = 1`)
    expect(auditFile(school.path).finding.cause).toBe('altered')
  },
)

test('totals are given for each table and for all, each unit apart', async () => {
  const { one, two } = await twoTables()
  await two.run('settings.preset', 'yen')
  await two.play(FLUSH_ROUND.map((fact) => (fact.amount ? { ...fact, amount: fact.amount * 100 } : fact)))
  await one.play(FLUSH_ROUND)
  const units = await one.run('period.report', { from: 0, until: 2 ** 50, table: null })
  expect(units.map(({ byTable }) => byTable.map(({ table, houseNet }) => [table, houseNet])).sort()).toEqual([
    [[1, '-9500']],
    [[2, '-950000']],
  ])
  expect(units.map(({ all }) => all.houseNet).sort()).toEqual(['-9500', '-950000'])
})

test('a drill is answered in the unit of the table that it names', async () => {
  const { one, two } = await twoTables()
  await one.run('settings.preset', 'dollar')
  await two.run('settings.preset', 'yen')
  const { recipe, question } = await one.run('drill.next', { name: 'Aoi', drill: 'bonus', level: 1, seed: 1 })
  const answers = Object.fromEntries(Object.keys(solutionOf(question)).map((key) => [key, ['99999900']]))
  await one.run('drill.answer', { name: 'Aoi', recipe, answers, ms: 1 })
  const { overpaid, otherUnits } = await one.run('class.progress', 'Aoi')
  expect([Number(overpaid) > 0, otherUnits]).toEqual([true, []])
})

test('an import is checked without writing, and says which tables it would hold up', async () => {
  const { school, one, two } = await twoTables()
  await two.key([ante(1, 25)])
  const ticket = crypto.randomUUID()
  const [line] = fs.readFileSync('tests/fixtures/holdem-bonus.jsonl', 'utf8').split('\n')
  const round = JSON.parse(line)
  await one.run('file.write', { ticket, offset: 0, base64: btoa(JSON.stringify(round.round ?? round)) })
  expect(await one.run('ledger.check-import', ticket)).toEqual({ added: 1, known: 0, dealing: [2] })
  expect(school.rows('SELECT * FROM settlements')).toEqual([])
  await two.run('ledger.import', ticket)
  expect(school.rows("SELECT table_id FROM rounds WHERE source = 'import'")).toEqual([{ table_id: 2 }])
})

test('demo spreads its rounds over tables, which export and import tell apart', async () => {
  const [path, file] = [scratch('school.sqlite'), scratch('two.jsonl')]
  const ledger = ['--ledger', path]
  expect(tableside(['demo', '--rounds', '31', '--tables', '3', ...ledger]).status).toBe(0)
  const exported = (...flags) => jsonLines(tableside(['export', ...flags, ...ledger]).stdout).length
  expect([exported(), exported('--table', '1'), exported('--table', '3')]).toEqual([31, 11, 10])
  expect(tableside(['export', '--table', '4', ...ledger]).stderr).toContain('There is no table 4')
  tableside(['export', '--table', '2', '--output', file, ...ledger])
  const other = ['--ledger', scratch('other.sqlite')]
  expect(tableside(['import', file, '--table', '2', ...other]).status).toBe(2)
  tableside(['demo', '--rounds', '2', '--tables', '2', '--seed', '9', ...other])
  tableside(['import', file, '--table', '2', ...other])
  expect(jsonLines(tableside(['export', '--table', '2', ...other]).stdout).length).toBe(11)

  expect(auditFile(path).ok).toBe(true)
  const school = openTable(path)
  for (const table of [1, 2, 3])
    expect(await school.run('table.view', null, { table })).toMatchObject({
      ...{ round: { game: 'holdem-bonus', steps: [] }, shift: null, supervisors: [] },
      settings: STAKES_PRESETS.dollar,
    })
})
