import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { unwrap } from '#core/base/refusal.ts'
import { removeFile, removeFolder } from '#db/disk.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { backupFolder } from '#service/ledger/backup-folder.ts'
import { FOLDERS } from '#service/system/paths.ts'
import { BIN, fixture, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante, FLUSH_ROUND } from '../support/holdem.ts'
import { keeperOf } from '../support/keeper.ts'
import { closedLedger, on, threeRounds } from '../support/ledger.ts'
import { released } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const ROUND = JSON.stringify({ game: 'holdem-bonus', seats: [{ seat: 1, ante: 10, flop: 'fold' }] })
const call = async ({ service }, name, input = null) => unwrap(await service.call({ name, input }))
const trouble = async ({ service }) => (await service.call({ name: 'table.view' })).refusal

/** Reopened, so that some of it is in the file and the rest in the log, with a round in progress. */
async function busyTable() {
  const table = openTable(await closedLedger())
  await table.play(FLUSH_ROUND)
  await table.key([ante(1, 5)])
  return table
}

async function carryOn(table) {
  await call(table, 'ledger.restore', { backup: (await call(table, 'ledger.good-backup')).name })
}

// In another process: closing the file in this one would drop SQLite's locks.
const copyOver = (from, to) =>
  spawnSync(process.execPath, [
    '-e',
    'fs.writeFileSync(process.argv[2], fs.readFileSync(process.argv[1]))',
    from,
    to,
  ])

// Windows lets nobody move or delete an open ledger.
describe.skipIf(process.platform === 'win32')('while a console is open', () => {
  test.each([
    ['is deleted', 'ledger.gone', (file) => fs.unlinkSync(file)],
    ['is moved', 'ledger.gone', (file) => fs.renameSync(file, scratch('moved.sqlite'))],
    ['loses its folder', 'ledger.gone', (file) => removeFolder(path.dirname(file))],
    ['has its folder moved', 'ledger.gone', (file) => fs.renameSync(path.dirname(file), scratch('moved'))],
    ['loses its log', 'ledger.disturbed', (file) => fs.unlinkSync(`${file}-wal`)],
    ['has its log emptied', 'ledger.disturbed', (file) => fs.truncateSync(`${file}-wal`)],
    ['is written over', 'ledger.disturbed', (file) => copyOver(released('demo.sqlite'), file)],
    [
      'has another moved onto it',
      'ledger.disturbed',
      async (file) => fs.renameSync(await closedLedger(), file),
    ],
  ])('a ledger that %s is noticed by the next entry, and nothing is lost', async (_, code, disturb) => {
    const table = await busyTable()
    const { revision, round } = await table.view()
    const events = []
    table.service.listen(({ type }) => events.push(type))
    await disturb(table.path)

    const { refusal } = await table.service.call({
      name: 'table.enter',
      input: [ante(2, 5)],
      id: 'next',
      revision,
    })
    expect([refusal.code, events]).toEqual([code, ['ledger-changed']])
    expect(auditFile(refusal.values.rescued)).toMatchObject({ ok: true, rounds: 4 })
    expect(await call(table, 'ledger.copy')).toEqual(expect.any(String))

    await carryOn(table)
    expect((await table.view()).round).toEqual(round)
    await table.key([ante(2, 5)])
    expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 4 })
    expect(on(table.path, ['import', '-'], ROUND).stderr).toContain('Close it first')
  })

  test('it is noticed with no entry too, and at closing', async () => {
    const [idle, closing] = [await busyTable(), await busyTable()]
    const told = new Promise((resolve) => idle.service.listen(resolve))
    for (const { path: file } of [idle, closing]) fs.unlinkSync(file)
    await closing.service.close()
    expect(await told).toEqual({ type: 'ledger-changed' })
    expect(await call(openTable(closing.path), 'ledger.good-backup')).toMatchObject({
      kind: 'rescued',
      rounds: 4,
    })
  })

  test('a file that was moved has the latest entries, and can be put back', async () => {
    const [table, moved] = [await busyTable(), scratch('moved.sqlite')]
    const { round } = await table.view()
    fs.renameSync(table.path, moved)
    expect((await table.service.call({ name: 'ledger.reopen' })).refusal.code).toBe('ledger.missing')
    fs.renameSync(moved, table.path)
    await call(table, 'ledger.reopen')
    expect([(await table.view()).round, (await table.run('ledger.health')).loss]).toEqual([round, null])
  })

  test('with nowhere to put it, the console holds on until there is, on any disk', async () => {
    const [table, spare] = [await busyTable(), path.join(FOLDERS.data, 'rescued')]
    fs.mkdirSync(FOLDERS.data, { recursive: true })
    for (const folder of [backupFolder(table.path), spare]) fs.writeFileSync(folder, '')
    removeFile(table.path)
    expect((await trouble(table)).code).toBe('ledger.unrescued')
    removeFile(spare)
    expect(path.dirname((await trouble(table)).values.rescued)).toBe(spare)
    removeFile(backupFolder(table.path))
    await carryOn(table)
    expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 4 })
  })
})

test('a file that is copied over the open ledger is left as it was copied, and can be opened', async () => {
  const [earlier, first] = [scratch('earlier.sqlite'), await closedLedger()]
  fs.copyFileSync(first, earlier)
  const second = openTable(first)
  await second.play(FLUSH_ROUND)
  await second.service.close()
  const table = openTable(first)
  await table.play(FLUSH_ROUND)

  copyOver(earlier, table.path)
  expect((await trouble(table)).code).toBe('ledger.disturbed')
  expect(fs.readFileSync(table.path).equals(fs.readFileSync(earlier))).toBe(true)
  await call(table, 'ledger.reopen')
  expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 3 })
  expect((await table.run('ledger.health')).loss).toMatchObject({ from: 5, to: 3 })
})

test.each([[['', '-wal']], [['', '-wal', '-shm', '.mark']]])(
  'an earlier state of the files %j, copied back, is noticed, and still asked about after a restart',
  async (suffixes) => {
    const [table, earlier] = [await busyTable(), scratch('earlier.sqlite')]
    for (const suffix of suffixes) copyOver(table.path + suffix, earlier + suffix)
    await table.key([ante(2, 5)])
    for (const suffix of suffixes) copyOver(earlier + suffix, table.path + suffix)
    expect((await trouble(table)).code).toBe('ledger.disturbed')
    await table.service.close()

    const again = openTable(table.path)
    expect((await trouble(again)).code).toBe('ledger.disturbed')
    await call(again, 'ledger.reopen')
    expect((await again.view()).round.steps).toEqual([[ante(1, 5)]])
    expect(await again.run('ledger.audit')).toMatchObject({ ok: true, rounds: 4 })
  },
)

test("a touch, a supervisor's SQL tool and the console's own checkpoints are no disturbance", async () => {
  const table = await busyTable()
  fs.utimesSync(table.path, 1, 1)
  for (const sql of [
    'CREATE VIEW mine AS SELECT 1',
    'PRAGMA wal_checkpoint',
    'PRAGMA wal_checkpoint(TRUNCATE)',
  ]) {
    new Database(table.path).exec(sql).close()
    await table.run('table.prefer', { fourColours: sql.length % 2 === 0 })
  }
  const { size } = fs.statSync(table.path)
  await table.key(['undo'])
  while (fs.statSync(table.path).size === size) await table.play(FLUSH_ROUND)
  expect(await trouble(table)).toBeUndefined()
})

describe('at launch', () => {
  test.each([
    ['the ledger', (file) => fs.unlinkSync(file)],
    ['its whole folder', (file) => removeFolder(path.dirname(file))],
  ])('with %s missing, a new one is made only when asked for', async (_, remove) => {
    const ledger = await closedLedger()
    remove(ledger)
    for (let launch = 0; launch < 2; launch++) {
      const table = openTable(ledger)
      expect((await trouble(table)).code).toBe('ledger.gone')
      expect(await call(table, 'ledger.good-backup')).toBeNull()
      await table.service.close()
    }
    expect(fs.existsSync(ledger)).toBe(false)
    const table = openTable(ledger)
    await call(table, 'ledger.start-new')
    expect(await table.play(FLUSH_ROUND)).toBe(1)
  })

  test('backups alone show that there was a ledger, and the latest good one is offered', async () => {
    const [table, elsewhere] = [await threeRounds(), scratch('ledger.sqlite')]
    await table.run('ledger.back-up')
    await fs.promises.cp(backupFolder(table.path), backupFolder(elsewhere), { recursive: true })
    const found = openTable(elsewhere)
    expect((await trouble(found)).code).toBe('ledger.gone')
    await carryOn(found)
    expect(await found.play(FLUSH_ROUND)).toBe(4)
  })

  test.each([
    ['demo', '--rounds', '2'],
    ['import', fixture('release-1/imported.jsonl')],
    ['restore', released('ledger.sqlite')],
  ])('%s makes a ledger, and warns if there had been one', (...args) => {
    const ledger = scratch('ledger.sqlite')
    expect(on(ledger, args).stderr).not.toContain('Warning')
    fs.unlinkSync(ledger)
    expect(on(ledger, args)).toMatchObject({ status: 0, stderr: expect.stringContaining('is missing') })
    expect(auditFile(ledger).ok).toBe(true)
  })
})

test('a new ledger sets the old one aside, with a signature', async () => {
  const table = await threeRounds()
  expect(await table.refusal('ledger.start-new', null, { unlock: undefined })).toBe('access.needed')
  await table.run('ledger.start-new')
  expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 0 })
  expect((await table.run('ledger.about')).backups).toMatchObject([{ kind: 'replaced', rounds: 3 }])
})

test("an earlier ledger's backups are marked, and do not stand in for the new one's", async () => {
  const table = await threeRounds()
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('ledger.start-new')
  await table.play(FLUSH_ROUND)
  await table.service.close()
  const keeper = keeperOf(table.path, () => table.clock.now)
  await keeper.doRounds()
  expect(keeper.shelf.list().map(({ rounds, otherLedger }) => [rounds, otherLedger])).toEqual([
    [1, false],
    [3, true],
    [3, true],
  ])
  await keeper.close()

  for (const file of [table.path, keeper.shelf.list()[0].path]) removeFile(file)
  expect(await call(openTable(table.path), 'ledger.good-backup')).toBeNull()
})

test("demo says so when it fills the console's own ledger", () => {
  const ledger = scratch('ledger.sqlite')
  const { stderr } = tableside(['demo', '--rounds', '2'], undefined, { TABLESIDE_LEDGER: ledger })
  expect(stderr).toContain(ledger)
  expect(stderr).toContain('Start a new ledger')
  expect(on(ledger, ['demo', '--rounds', '2']).stderr).not.toContain('Start a new ledger')
})

test('an import or a restore that fails leaves no ledger, and no memory of one', async () => {
  const ledger = scratch('ledger.sqlite')
  expect(on(ledger, ['import', '-'], `${ROUND}\nnonsense`).status).toBe(2)
  expect(on(ledger, ['restore', fixture('sheet.csv')]).status).toBe(2)
  expect(fs.readdirSync(path.dirname(ledger))).toEqual([])
  expect(await trouble(openTable(ledger))).toBeUndefined()
})

describe('after a crash', () => {
  async function crashed() {
    const [table, ledger] = [await busyTable(), scratch('ledger.sqlite')]
    for (const suffix of ['', '-wal', '.mark']) fs.copyFileSync(table.path + suffix, ledger + suffix)
    return ledger
  }

  test('a whole log is no loss', async () => {
    const ledger = await crashed()
    expect(on(ledger, ['audit']).status).toBe(0)
    expect((await openTable(ledger).run('ledger.health')).loss).toBeNull()
  })

  test.each([
    ['damaged', (log) => fs.writeFileSync(log, fs.readFileSync(log).fill(7, 9000, 9001))],
    ['removed', (log) => fs.unlinkSync(log)],
  ])(
    'a log that is %s is reported by the audit and the console, until someone has seen that',
    async (_, spoil) => {
      const ledger = await crashed()
      spoil(`${ledger}-wal`)
      expect(on(ledger, ['audit'])).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('log was damaged'),
      })
      await openTable(ledger).service.close()

      const table = openTable(ledger)
      expect((await table.run('ledger.health')).loss).toMatchObject({ from: 4, to: 3 })
      expect(table.rows("SELECT 1 FROM activity WHERE kind = 'entries-lost'")).toHaveLength(1)
      await table.unlock()
      await table.run('ledger.accept-loss')
      expect((await table.run('ledger.health')).loss).toBeNull()
    },
  )
})

test.for([
  ['full', 'export TMPDIR="$DISK"; cat /dev/zero > "$DISK/rest"', 'the disk is full'],
  ['read-only', 'mount -o remount,ro,bind "$DISK"', 'read-only'],
])(
  'with its disk %s, a closed ledger is audited, exported and copied to another',
  async ([, spoil, cause], { skip }) => {
    const [ledger, disk, copy] = [await closedLedger(), scratch(), scratch('copy.sqlite')]
    const onOwnDisk = (...args) =>
      spawnSync(
        'unshare',
        [
          ...['-rm', 'sh', '-c'],
          `mount -t tmpfs -o size=1m none "$DISK" && cp "$0" "$DISK" && { ${spoil}; exec "$@"; }`,
          ...[ledger, ...args],
        ],
        { env: { ...process.env, DISK: disk }, encoding: 'utf8' },
      )
    skip(onOwnDisk('true').status !== 0, 'a disk of its own needs Linux user namespaces')
    const run = (...args) =>
      onOwnDisk(process.execPath, BIN, ...args, '--ledger', path.join(disk, 'ledger.sqlite'))
    expect(run('import', fixture('release-1/imported.jsonl')).stderr).toContain(cause)
    expect(run('audit')).toMatchObject({ status: 0, stdout: on(ledger, ['audit']).stdout })
    expect(run('export')).toMatchObject({ status: 0, stdout: on(ledger, ['export']).stdout })
    expect(run('backup', copy).status).toBe(0)
    expect(auditFile(copy)).toEqual(auditFile(ledger))
  },
)

test('no alarm is raised where an open file is on another device than its name, as Node 24.1 has it on Windows', async () => {
  const { fstatSync } = fs
  const spy = vi
    .spyOn(fs, 'fstatSync')
    .mockImplementation((...args) => Object.assign(fstatSync(...args), { dev: -1n }))
  onTestFinished(() => spy.mockRestore())
  expect(await openTable().play(FLUSH_ROUND)).toBe(1)
})
