import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { WRITER_PRAGMAS } from '#db/ledger.ts'
import { migrate, MIGRATIONS, versionOf } from '#db/migrations/migrate.ts'
import { addStandIns } from '#db/migrations/stand-ins.ts'
import { copyOfReleased } from '../support/release.ts'

function open(file, options = {}) {
  const database = new Database(file, options)
  if (!options.readonly) for (const pragma of WRITER_PRAGMAS) database.pragma(pragma)
  onTestFinished(() => database.close())
  return database
}

const rows = (database, sql) => database.prepare(sql).all()
const schemaOf = (database) => rows(database, 'SELECT type, name, sql FROM sqlite_schema ORDER BY name')

/** Many tables and views refer to `rounds`. */
const rebuildRounds = (where = '') => ({
  rebuilds: true,
  up: (database) =>
    database.exec(`
      CREATE TABLE new_rounds (id INTEGER PRIMARY KEY, uid, game, banked, rule_set_id, settings_id, source, started_at);
      INSERT INTO new_rounds SELECT id, uid, game, banked, rule_set_id, settings_id, source, started_at FROM rounds ${where};
      DROP TABLE rounds;
      ALTER TABLE new_rounds RENAME TO rounds`),
})

test('the first migration makes the very schema that was released', () => {
  const database = open(':memory:')
  migrate(database, MIGRATIONS.slice(0, 1))
  expect(schemaOf(database)).toEqual(schemaOf(open(copyOfReleased())))
})

test('a migrated ledger and a new one have one schema', () => {
  const [old, fresh] = [open(copyOfReleased()), open(':memory:')]
  for (const database of [old, fresh]) migrate(database)
  expect(schemaOf(old)).toEqual(schemaOf(fresh))
})

test('a migration can rebuild a table that others refer to', () => {
  const database = open(copyOfReleased())
  const joined = 'SELECT * FROM current_bets JOIN rounds ON id = round_id'
  const before = rows(database, joined)
  migrate(database, [...MIGRATIONS, rebuildRounds()])
  expect(rows(database, joined)).toMatchObject(before)
  expect(() => database.exec("INSERT INTO entries VALUES (999, 0, 0, 'undo')")).toThrow('FOREIGN KEY')
})

test.each([
  ['fails', { up: (database) => database.exec('CREATE TABLE extra (id); SELECT nonsense') }, 'nonsense'],
  ['loses a row that others refer to', rebuildRounds('WHERE id > 1'), 'ledger.damaged'],
])('a migration that %s changes nothing, and was preceded by a copy', (_, migration, error) => {
  const file = copyOfReleased()
  const database = open(file)
  migrate(database)
  const before = schemaOf(database)
  expect(() => migrate(database, [...MIGRATIONS, migration])).toThrow(error)
  expect([versionOf(database), schemaOf(database)]).toEqual([MIGRATIONS.length, before])
  expect(fs.readdirSync(path.dirname(file)).join()).toContain(`.before-v${MIGRATIONS.length + 1}-`)
})

test('an older ledger reads as if it had been migrated', () => {
  const later = {
    up: (database) =>
      database.exec("CREATE TABLE extra (id); ALTER TABLE notes ADD COLUMN colour TEXT DEFAULT 'red'"),
  }
  const [asItIs, migrated] = [open(copyOfReleased(), { readonly: true }), open(copyOfReleased())]
  addStandIns(asItIs, [...MIGRATIONS, later])
  migrate(migrated, [...MIGRATIONS, later])
  expect(rows(asItIs, 'SELECT colour FROM notes')[0]).toEqual({ colour: 'red' })
  for (const sql of ['extra', 'notes', 'tables'].map((table) => `SELECT * FROM ${table}`))
    expect(rows(asItIs, sql)).toEqual(rows(migrated, sql))
})
