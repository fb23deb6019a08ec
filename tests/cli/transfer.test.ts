import fs from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante } from '../support/holdem.ts'
import { closedLedger, on, threeRounds } from '../support/ledger.ts'
import { openTable } from '../support/table.ts'

const exported = (ledger, ...args) => on(ledger, ['export', ...args]).stdout
const imported = (ledger, text) => on(ledger, ['import', '-', '--json'], text)
const audited = (ledger) => JSON.parse(on(ledger, ['audit', '--json']).stdout)
const fold = (id, ante = 10) =>
  `${JSON.stringify({ id, game: 'holdem-bonus', seats: [{ seat: 1, ante, flop: 'fold' }] })}\n`

test('an export holds finished rounds as corrected, settles the same elsewhere, and is imported only once', async () => {
  const table = await threeRounds()
  await table.key([ante(1, 5)])
  const text = exported(table.path)
  const settled = jsonLines(tableside(['settle', '-', '--json'], text).stdout)
  expect(settled.map(({ houseNet }) => houseNet)).toEqual([155, -95, -95])

  const copy = scratch('copy.sqlite')
  expect(JSON.parse(imported(copy, text).stdout)).toEqual({ added: 3, known: 0 })
  const once = audited(copy)
  expect(once).toMatchObject({ ok: true, rounds: 3 })
  expect(JSON.parse(imported(copy, text).stdout)).toEqual({ added: 0, known: 3 })
  expect(audited(copy)).toEqual(once)
  expect(exported(copy)).toBe(text)
})

test('like rounds with no ids are each kept, and are known the second time', () => {
  const ledger = scratch('ledger.sqlite')
  const text = fold(undefined).repeat(2)
  expect(JSON.parse(imported(ledger, text).stdout)).toEqual({ added: 2, known: 0 })
  expect(JSON.parse(imported(ledger, text).stdout)).toEqual({ added: 0, known: 2 })
})

test.each([
  ['a known id with other content', fold('a', 11), /Round a.*other content/],
  ['one id twice with other content', fold('b', 11), /Round b.*other content/],
  ['a bad round', fold('c', -1), /Round c, line 2/],
  ['a line cut short', '{"id": "c", "ga', /line 2/],
])('a file with %s adds nothing', (_, last, message) => {
  const ledger = scratch('ledger.sqlite')
  imported(ledger, fold('a'))
  const before = audited(ledger)
  expect(imported(ledger, fold('b') + last)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
  expect(audited(ledger)).toEqual(before)
})

test("an export takes the history's filters", async () => {
  const ledger = await closedLedger()
  const ids = (...args) => jsonLines(exported(ledger, ...args)).map(({ id }) => id)
  const [first, second, third] = ids()
  expect(ids('--dealer', 'Ren')).toEqual([third])
  expect(ids('--player', 'さくら', '--dealer', 'Mika')).toEqual([second])
  expect(ids('--mark', 'corrected')).toEqual([first])
  expect(ids('--hand', 'flush')).toEqual([second, third])
  expect(ids('--from', '2026-01-14', '--to', '2026-01-16')).toHaveLength(3)
  expect(ids('--to', '2026-01-13')).toEqual([])
})

test('an exported sheet is marked as UTF-8, keeps a formula as text, and verifies', async () => {
  const text = exported(await closedLedger(), '--format', 'csv')
  expect(text).toMatch(/^\uFEFFround,.*\r\n/)
  expect(parse(text, { bom: true, columns: true }).slice(0, 3)).toMatchObject([
    { player: "'=1+1", paid: '-125' },
    { player: '', paid: '-30' },
    { player: 'さくら', paid: '125' },
  ])
  const { status, stdout } = tableside(['verify', '-', '--json'], text)
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { checked: 6, wrong: 0 }])
})

test('a console imports beside its round in progress, and keeps the command line from writing', async () => {
  const table = await threeRounds()
  await table.key([ante(1, 5)])
  expect(imported(table.path, fold('a'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Close it first/),
  })
  const ticket = crypto.randomUUID()
  await table.run('file.write', { ticket, offset: 0, base64: btoa(fold('a')) })
  expect(await table.run('ledger.import', ticket)).toEqual({ added: 1, known: 0 })
  await table.play([{ type: 'void-round', reason: 'misdeal' }])
  expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 5 })
})

test('a demo has shifts, dealers, voids and corrections, audits clean, and survives an export', () => {
  const [ledger, twin, copy] = ['demo', 'twin', 'copy'].map((name) => scratch(`${name}.sqlite`))
  for (const file of [ledger, twin])
    expect(on(file, ['demo', '--rounds', '400', '--seed', '7']).status).toBe(0)
  expect(audited(ledger)).toMatchObject({ ok: true, rounds: 400 })
  const text = exported(ledger)
  expect(exported(twin)).toBe(text)
  expect(imported(copy, text).status).toBe(0)
  expect(exported(copy)).toBe(text)
  expect(tableside(['verify', '-'], exported(ledger, '--format', 'csv')).status).toBe(0)

  const [counts] = openTable(ledger).rows(`SELECT count(DISTINCT shift_id) AS shifts,
    count(DISTINCT dealer_id) AS dealers, count(void) AS voids, sum(version > 1) AS corrections FROM settlements`)
  for (const [what, count] of Object.entries(counts)) expect(count, what).toBeGreaterThan(1)
})

test('a demo refuses a ledger with real rounds', async () => {
  const ledger = await closedLedger()
  const before = fs.readFileSync(ledger)
  expect(on(ledger, ['demo', '--rounds', '5'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds real rounds'),
  })
  expect(fs.readFileSync(ledger).equals(before)).toBe(true)
})

test('a second demo dates no round in the future', () => {
  const ledger = scratch('demo.sqlite')
  for (const seed of ['1', '2']) expect(on(ledger, ['demo', '--rounds', '5', '--seed', seed]).status).toBe(0)
  expect(openTable(ledger).rows('SELECT max(at) AS at FROM settlements')[0].at).toBeLessThan(Date.now())
})

test('a PIN reset on a mistyped path names the path, and makes no ledger', () => {
  const ledger = scratch('typo.sqlite')
  expect(on(ledger, ['reset-pin', 'Sato']).stderr).toContain(`There is no ledger at ${ledger}`)
  expect(fs.existsSync(ledger)).toBe(false)
})
