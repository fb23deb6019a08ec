import fs from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { Ledger } from '#db/ledger.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

function newLedger() {
  const file = scratch('ledger.sqlite')
  Ledger.openToWrite(file).close()
  return file
}

function alter(file, sql) {
  new Database(file).exec(sql).close()
}

test('a reopened ledger is as durable as a new one', () => {
  const ledger = Ledger.openToWrite(newLedger())
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'recursive_triggers', 'foreign_keys']
  expect(pragmas.map((name) => ledger.database.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1, 1])
  ledger.close()
})

test.each([
  'UPDATE bets SET net = 0',
  'DELETE FROM seats',
  'DELETE FROM entries',
  "UPDATE entries SET step = 'undo'",
  'REPLACE INTO bets SELECT * FROM bets',
  "UPDATE rule_sets SET rules = '{}'",
  'DELETE FROM chain',
])('a settled round refuses %s', async (sql) => {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  expect(() => table.service.ledger.database.exec(sql)).toThrow('final records are never changed')
})

test.each([
  ['a text file', 'ledger.foreign', (file) => fs.writeFileSync(file, 'round,seat\n'.repeat(100))],
  ["another program's database", 'ledger.foreign', (file) => alter(file, 'PRAGMA application_id = 7')],
  ['a newer schema', 'ledger.newer', (file) => alter(file, 'PRAGMA user_version = 99')],
  ['a truncated ledger', 'ledger.damaged', (file) => fs.truncateSync(file, fs.statSync(file).size / 2)],
])('%s is refused and left untouched', (_, code, spoil) => {
  const file = newLedger()
  spoil(file)
  const before = fs.readFileSync(file)
  expect(() => Ledger.openToWrite(file)).toThrow(code)
  expect(fs.readFileSync(file).equals(before)).toBe(true)
})
