import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { auditFile } from '#service/ledger/audit.ts'
import { fixture } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { closedLedger, on, tamper, threeRounds } from '../support/ledger.ts'
import { openTable } from '../support/table.ts'

const ROUND = JSON.stringify({ game: 'holdem-bonus', seats: [{ seat: 1, ante: 10, flop: 'fold' }] })

test('a full disk refuses an entry whole, and it can be keyed again once there is room', async () => {
  const table = await threeRounds()
  const { database } = table.service.ledger
  // At this limit SQLite gives the same error as on a full disk.
  database.pragma('max_page_count = 1')
  let [settled, refused] = [3, undefined]
  while (!refused && settled < 500) {
    for (const command of [['table.enter', FLUSH_ROUND], ['table.confirm']]) {
      const before = await table.view()
      const { refusal, table: after } = await table.send(...command)
      if (!refusal) continue
      expect([refusal.code, after]).toEqual(['ledger.full', before])
      expect(auditFile(table.path)).toMatchObject({ ok: true, rounds: settled })
      database.pragma('max_page_count = 1000000')
      await table.run(...(refused = command))
    }
    settled++
  }
  expect(refused).toBeDefined()
  expect(auditFile(table.path)).toMatchObject({ ok: true, rounds: settled })
})

test('a backup that cannot be written is reported, and the table deals on', async () => {
  const table = await threeRounds()
  fs.writeFileSync(`${table.path}.backups`, '')
  await table.run('shift.close', { shift: 1, count: null })
  await expect
    .poll(async () => (await table.run('ledger.about')).backupProblem?.code, { timeout: 60_000 })
    .toBe('file.unwritable')
  expect(await table.play(FLUSH_ROUND)).toBe(4)
})

test('a read-only folder is named as the cause, and nothing is lost', async ({ skip }) => {
  skip(process.getuid?.() === 0, 'permissions do not bind root')
  skip(process.platform === 'win32', 'chmod cannot make a folder read-only on Windows')
  const ledger = await closedLedger()
  fs.chmodSync(path.dirname(ledger), 0o555)
  const replies = [on(ledger, ['import', '-'], ROUND), on(`${ledger}.new`, ['demo', '--rounds', '1'])]
  fs.chmodSync(path.dirname(ledger), 0o755)
  for (const reply of replies)
    expect(reply).toMatchObject({ status: 2, stderr: expect.stringContaining('read-only') })
  expect(auditFile(ledger)).toMatchObject({ ok: true, rounds: 3 })
})

test.each([
  [
    'a truncated file',
    'damaged or cut short',
    1,
    (file) => fs.truncateSync(file, fs.statSync(file).size / 2),
  ],
  [
    'a file that is no ledger',
    'not a Tableside ledger',
    2,
    (file) => fs.copyFileSync(fixture('sheet.csv'), file),
  ],
  ['a newer schema', 'Update Tableside', 2, (file) => tamper(file, 'PRAGMA user_version = 99')],
])(
  '%s gets one clear line from each command, and is left untouched',
  async (_, message, auditStatus, spoil) => {
    const ledger = await closedLedger()
    spoil(ledger)
    const before = fs.readFileSync(ledger)
    for (const args of [
      ['import', '-'],
      ['export'],
      ['backup', scratch('copy')],
      ['demo', '--rounds', '1'],
    ]) {
      const { status, stdout, stderr } = on(ledger, args, ROUND)
      expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]])
    }
    expect(on(ledger, ['audit']).status).toBe(auditStatus)
    expect(fs.readFileSync(ledger).equals(before)).toBe(true)
  },
)

// A new or restored ledger has a rollback journal for the moment in which it changes over to its log.
test.each([
  ['new', 0, async () => scratch('new.sqlite')],
  ['restored', 3, closedLedger],
])('a %s ledger opens after a kill that left a journal beside it', async (_, rounds, make) => {
  const [source, ledger] = [await make(), scratch('ledger.sqlite')]
  const database = new Database(source)
  database.exec(`PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;
    CREATE TABLE unfinished AS SELECT zeroblob(1000000)`)
  for (const suffix of ['', '-journal']) fs.copyFileSync(source + suffix, ledger + suffix)
  database.close()
  // The change-over writes only the first page.
  if (rounds === 0) fs.truncateSync(ledger, 4096)
  expect(await openTable(ledger).run('ledger.audit')).toMatchObject({ ok: true, rounds })
})
