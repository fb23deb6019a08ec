import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { Ledger } from '#db/ledger.ts'
import { jsonLines } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { on } from '../support/ledger.ts'
import { copyOfReleased, released, releasedText } from '../support/release.ts'

const AUDIT = JSON.parse(releasedText('audit.json'))
const HEADS = [releasedText('chain-head.txt').trim(), AUDIT.head]

function opened(name?) {
  const file = copyOfReleased(name)
  Ledger.openToWrite(file).close()
  return file
}

const rowsOf = (csv) =>
  parse(csv, { bom: true, columns: true }).map((row) => ({ ...row, rules: JSON.parse(row.rules || '{}') }))

function expectReleasedFigures(file) {
  for (const head of HEADS) {
    expect(JSON.parse(on(file, ['audit', '--json', '--head', head]).stdout)).toMatchObject({
      ok: true,
      rounds: AUDIT.rounds,
      supersededRounds: [],
    })
  }
  expect(jsonLines(on(file, ['export']).stdout)).toMatchObject(jsonLines(releasedText('export.jsonl')))
  expect(rowsOf(on(file, ['export', '--format', 'csv']).stdout)).toMatchObject(
    rowsOf(releasedText('export.csv')),
  )
}

test(
  'it is audited, exported, copied and restored as it is, without being written to',
  { tags: ['long'] },
  () => {
    const file = copyOfReleased()
    expectReleasedFigures(file)
    expect(JSON.parse(on(file, ['audit', '--json']).stdout)).toMatchObject(AUDIT)

    const copy = scratch('copy.sqlite')
    expect(on(file, ['backup', copy]).status).toBe(0)
    expectReleasedFigures(copy)

    const restored = scratch('restored.sqlite')
    expect(JSON.parse(on(restored, ['restore', file, '--json']).stdout)).toMatchObject({
      rounds: AUDIT.rounds,
    })
    expectReleasedFigures(restored)

    expect(fs.readFileSync(file).equals(fs.readFileSync(released('ledger.sqlite')))).toBe(true)
    expect(fs.readdirSync(path.dirname(file))).toEqual(['ledger.sqlite'])
  },
)

test('it has the same figures and printed heads once it has been opened', () => {
  expectReleasedFigures(opened())
})

test('a demo ledger audits and exports alike before and after it is opened', () => {
  const [before, after] = [copyOfReleased('demo.sqlite'), opened('demo.sqlite')].map((file) => ({
    audit: JSON.parse(on(file, ['audit', '--json']).stdout),
    rounds: jsonLines(on(file, ['export']).stdout),
  }))
  expect(before.audit).toMatchObject({ ok: true, rounds: 40 })
  expect(before.rounds).toHaveLength(40)
  expect(after).toEqual(before)
})

test.each([
  ['imported.jsonl', 6],
  ['export.jsonl', AUDIT.rounds],
])('importing %s again adds nothing', (name, known) => {
  const { stdout } = on(copyOfReleased(), ['import', released(name), '--json'])
  expect(JSON.parse(stdout)).toMatchObject({ added: 0, known })
})

test("supervisors' own SQL finds each released table and view, with the same columns and rows", () => {
  const [before, after] = [released('ledger.sqlite'), opened()].map(
    (file) => new Database(file, { readonly: true }),
  )
  const names = before.prepare("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')").pluck().all()
  expect(names).toHaveLength(28)
  for (const name of names) {
    const columns = before.pragma(`table_info(${name})`).map((column) => column.name)
    const [was, now] = [before, after].map((database) =>
      database
        .prepare(`SELECT * FROM ${name} ORDER BY ${columns.join()}`)
        .all()
        // What `carried` held was never described, and is now worked out from the corrections.
        .map((row) => (row.setup ? { ...row, setup: { ...JSON.parse(row.setup), carried: null } } : row)),
    )
    expect(Object.keys(now[0]).slice(0, columns.length), name).toEqual(columns)
    // A migration may add links to the chain.
    expect(name === 'chain' ? now.slice(0, was.length) : now, name).toMatchObject(was)
  }
  for (const database of [before, after]) database.close()
})
