import fs from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { Ledger } from '#db/ledger.ts'
import { MIGRATIONS, versionOf } from '#db/migrations.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { fixture, jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'

const VERSIONS = MIGRATIONS.map((_, index) => index + 1)
const nameOf = (version) => `ledger-v${version}.sqlite`

test('each schema version has a fixture, made with `demo` and then `backup`', () => {
  const kept = fs.readdirSync(fixture('')).filter((name) => /^ledger-v\d+\.sqlite$/.test(name))
  expect(kept.sort()).toEqual(VERSIONS.map(nameOf).sort())
})

test.each(VERSIONS)('a ledger of schema version %i opens and audits clean', (version) => {
  const file = scratch('ledger.sqlite')
  fs.copyFileSync(fixture(nameOf(version)), file)
  const stored = new Database(file)
  expect(versionOf(stored)).toBe(version)
  const rounds = stored.prepare('SELECT count(DISTINCT round_id) FROM settlements').pluck().get()
  stored.close()
  expect(rounds).toBeGreaterThan(0)

  // A backup is audited and exported as it is, before anything migrates it.
  expect(auditFile(file)).toMatchObject({ ok: true, finding: null, rounds })
  const exported = () => jsonLines(tableside(['export', '--ledger', file]).stdout)
  const asStored = exported()
  expect(asStored).toHaveLength(rounds)

  const ledger = Ledger.openToWrite(file)
  expect(versionOf(ledger.database)).toBe(MIGRATIONS.length)
  ledger.close()
  expect(auditFile(file)).toMatchObject({ ok: true, finding: null, rounds })
  expect(exported()).toEqual(asStored)
})
