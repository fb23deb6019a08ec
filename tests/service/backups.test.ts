import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { auditFile } from '#service/ledger/audit.ts'
import { backupFolder, listBackups } from '#service/ledger/backup-folder.ts'
import { backUp, prune } from '#service/ledger/backups.ts'
import { Service } from '#service/service.ts'
import { fixture } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { hold, keeperOf } from '../support/keeper.ts'
import { closedLedger, flipBit, on, spoilPage, tamper, threeRounds } from '../support/ledger.ts'
import { released } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const pathOf = (ledger, { name }) => path.join(backupFolder(ledger), name)
const refusedWith = (text) => ({ status: 2, stderr: expect.stringContaining(text) })

test("a shift's close makes a backup, even if the console is closed at once", async () => {
  const table = await threeRounds()
  await table.run('shift.close', { shift: 1, count: null })
  const { chainHead } = await table.run('shift.report', 1)
  await table.service.close()
  const backups = listBackups(table.path)
  expect(backups).toMatchObject([{ kind: 'automatic' }])
  expect(auditFile(pathOf(table.path, backups[0]), { head: chainHead })).toMatchObject({
    ok: true,
    rounds: 3,
  })
})

test('a console that is closed during a job leaves no thread running', async () => {
  const workers = []
  const note = (worker) => workers.push(worker)
  process.on('worker', note)
  onTestFinished(() => void process.off('worker', note))
  const table = await threeRounds()
  await table.run('shift.close', { shift: 1, count: null })
  await table.service.close()
  expect(workers.map(({ threadId }) => threadId)).toEqual([-1])
})

test('a console backs up soon after launch, and then once a day', async () => {
  const ledger = await closedLedger()
  let now = Date.UTC(2026, 1, 1)
  const service = new Service(ledger, { clock: () => now, choresAfterMs: 0 })
  await vi.waitFor(() => expect(listBackups(ledger)).toHaveLength(1), 60_000)
  await service.close()

  const backups = keeperOf(ledger, () => now)
  for (let hour = 0; hour < 48; hour++) {
    now += HOUR
    await backups.doRounds()
  }
  expect(listBackups(ledger).map(({ at }) => (now - at) / DAY)).toEqual([0, 1, 2])
})

test('imported rounds are backed up daily too, and an empty ledger is not', async () => {
  const [empty, ledger] = [scratch('empty.sqlite'), scratch('ledger.sqlite')]
  const round = { game: 'holdem-bonus', seats: [{ seat: 1, ante: 10, flop: 'fold' }] }
  on(ledger, ['import', '-'], JSON.stringify(round))
  for (const file of [empty, ledger]) await keeperOf(file, Date.now).doRounds()
  expect([empty, ledger].map((file) => listBackups(file).length)).toEqual([0, 1])
})

test('pruning keeps the latest ten, one a week for eight weeks, and all made on demand or by a restore', async () => {
  const { service, path: ledger } = await threeRounds()
  await backUp(service.ledger, 'manual', 0)
  await backUp(service.ledger, 'replaced', DAY / 2)
  const backUpOn = async (day) => {
    await backUp(service.ledger, 'automatic', day * DAY)
    prune(listBackups(ledger).find(({ at }) => at === day * DAY).path, [])
  }
  for (let day = 1; day <= 69; day++) await backUpOn(day)
  expect(listBackups(ledger).map(({ at }) => at / DAY)).toEqual([
    ...[69, 68, 67, 66, 65, 64, 63, 62, 61, 60],
    ...[55, 48, 41, 34, 27, 20, 0.5, 0],
  ])

  await backUpOn(2)
  expect(listBackups(ledger), 'one made with the clock set back').toContainEqual(
    expect.objectContaining({ at: 2 * DAY }),
  )
})

test('what a killed backup left behind is cleared away', async () => {
  const { service, path: ledger } = await threeRounds()
  await backUp(service.ledger, 'automatic', 0)
  const left = pathOf(ledger, listBackups(ledger)[0])
  fs.renameSync(left, `${left}.partial`)
  await backUp(service.ledger, 'automatic', 2 * DAY)
  expect(fs.readdirSync(backupFolder(ledger))).toHaveLength(1)
})

test('a backup replaces an older backup, but no other file', async () => {
  const table = await threeRounds()
  const [copy, notes] = [scratch('copy.sqlite'), scratch('notes.txt')]
  expect(on(table.path, ['backup', copy]).status).toBe(0)
  await table.play(FLUSH_ROUND)
  expect(on(table.path, ['backup', copy]).status).toBe(0)
  expect(auditFile(copy)).toEqual(auditFile(table.path))

  fs.writeFileSync(notes, 'notes')
  for (const file of [notes, table.path])
    expect(on(table.path, ['backup', file])).toMatchObject(refusedWith('is not a backup'))
  for (const file of [path.join(notes, 'copy'), scratch('no/such/folder')])
    expect(on(table.path, ['backup', file])).toMatchObject(refusedWith('cannot be written'))
})

test('a backup replaces no other ledger, and no later copy, unless it is forced', async () => {
  const [ledger, other, later] = [await closedLedger(), scratch('other.sqlite'), scratch('later.sqlite')]
  fs.copyFileSync(released('ledger.sqlite'), other)
  fs.copyFileSync(ledger, later)
  on(later, ['import', fixture('release-1/imported.jsonl')])
  fs.unlinkSync(`${later}.lock`)
  for (const file of [other, later]) {
    const before = fs.readFileSync(file)
    expect(on(ledger, ['backup', file])).toMatchObject(refusedWith('not an earlier copy of this ledger'))
    expect(fs.readFileSync(file).equals(before)).toBe(true)
    expect(on(ledger, ['backup', file, '--force']).status).toBe(0)
    expect(auditFile(file)).toEqual(auditFile(ledger))
  }
  expect(on(ledger, ['backup', openTable().path, '--force'])).toMatchObject(refusedWith('Close it first'))
  expect(on(ledger, ['backup', ledger, '--force']).status).toBe(2)
})

test('a flawed ledger is copied with a warning, and never over its good copy', async () => {
  const [ledger, good, fresh] = [await closedLedger(), scratch('good.sqlite'), scratch('new.sqlite')]
  expect(on(ledger, ['backup', good]).stderr).not.toContain('Warning')
  flipBit(ledger)
  expect(on(ledger, ['backup', good])).toMatchObject(refusedWith('does not pass the audit'))
  expect(auditFile(good).ok).toBe(true)
  const { status, stdout, stderr } = on(ledger, ['backup', fresh, '--json'])
  expect([status, JSON.parse(stdout).finding.round, stderr]).toEqual([
    0,
    1,
    expect.stringContaining('Warning'),
  ])
})

test('a restore keeps the ledger that it replaces, and so can be undone', async () => {
  const table = await threeRounds()
  const copy = scratch('copy.sqlite')
  on(table.path, ['backup', copy])
  await table.play(FLUSH_ROUND)
  expect(on(table.path, ['restore', copy])).toMatchObject(refusedWith('Close it first'))
  await table.service.close()

  const { kept } = JSON.parse(on(table.path, ['restore', copy, '--json']).stdout)
  expect(auditFile(table.path)).toMatchObject({ ok: true, rounds: 3 })
  expect(on(table.path, ['restore', kept]).status).toBe(0)
  expect(auditFile(table.path)).toMatchObject({ ok: true, rounds: 4 })
})

test("a killed console's last rounds go with the ledger that a restore replaces", async () => {
  const table = await threeRounds()
  const [copy, killed] = [scratch('copy.sqlite'), scratch('killed.sqlite')]
  on(table.path, ['backup', copy])
  await table.play(FLUSH_ROUND)
  // What a kill leaves: the latest rounds are still in the log beside the ledger.
  for (const suffix of ['', '-wal']) fs.copyFileSync(table.path + suffix, killed + suffix)

  const { kept } = JSON.parse(on(killed, ['restore', copy, '--json']).stdout)
  expect(auditFile(killed)).toMatchObject({ ok: true, rounds: 3 })
  expect(fs.readdirSync(backupFolder(killed))).toEqual([path.basename(kept)])
  expect(auditFile(kept)).toMatchObject({ ok: true, rounds: 4 })
})

test.each([
  ['tampered with', 'does not pass the audit', (file) => tamper(file, 'UPDATE bets SET net = 0')],
  ['cut short', 'does not pass the audit', (file) => fs.truncateSync(file, 20_000)],
  ['no ledger', 'not a Tableside ledger', (file) => fs.copyFileSync(fixture('sheet.csv'), file)],
  ['missing', 'There is no ledger', (file) => fs.unlinkSync(file)],
])('a copy that is %s is not restored', async (_, message, spoil) => {
  const ledger = await closedLedger()
  const copy = scratch('copy.sqlite')
  on(ledger, ['backup', copy])
  spoil(copy)
  const before = fs.readFileSync(ledger)
  expect(on(ledger, ['restore', copy])).toMatchObject(refusedWith(message))
  expect(fs.readFileSync(ledger).equals(before)).toBe(true)
})

test('a restore never moves a folder that was named as the ledger', async () => {
  const folder = scratch('documents')
  fs.mkdirSync(folder)
  expect(on(folder, ['restore', await closedLedger()])).toMatchObject(refusedWith('not a Tableside ledger'))
  expect(fs.statSync(folder).isDirectory()).toBe(true)
})

test.skipIf(process.platform === 'win32')(
  'a restore through a link replaces the ledger, and not the link',
  async () => {
    const [ledger, link] = [scratch('ledger.sqlite'), scratch('link.sqlite')]
    await openTable(ledger).service.close()
    fs.symlinkSync(ledger, link)
    expect(on(link, ['restore', await closedLedger()]).status).toBe(0)
    expect([ledger, link].map((file) => auditFile(file).rounds)).toEqual([3, 3])
  },
)

test.each([
  ['a bad page', spoilPage],
  ['its end cut off', (file) => fs.truncateSync(file, 20_000)],
  ['nothing left in it', (file) => fs.truncateSync(file, 0)],
  ['its header overwritten', (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(7, 0, 100))],
])('a ledger with %s is left untouched, and the latest good backup is offered', async (_, spoil) => {
  const first = await threeRounds()
  const ledger = first.path
  for (const day of [1, 2, 3, 4]) await backUp(first.service.ledger, 'automatic', day * DAY)
  await first.service.close()
  const [broken, altered, good] = listBackups(ledger)
  spoilPage(pathOf(ledger, broken))
  tamper(pathOf(ledger, altered), 'UPDATE bets SET net = 0')
  spoil(ledger)
  const damaged = fs.readFileSync(ledger)

  const round = { game: 'holdem-bonus', seats: [{ seat: 1, ante: 10, flop: 'fold' }] }
  expect(on(ledger, ['import', '-'], JSON.stringify(round))).toMatchObject(refusedWith('restore a backup'))
  const table = openTable(ledger)
  expect((await table.service.call({ name: 'table.view' })).refusal.code).toBe('ledger.damaged')
  expect((await table.service.call({ name: 'ledger.good-backup' })).value).toMatchObject(good)
  expect(fs.readFileSync(ledger).equals(damaged)).toBe(true)

  expect(await table.service.call({ name: 'ledger.restore', input: { backup: good.name } })).toMatchObject({
    ok: true,
  })
  await table.play(FLUSH_ROUND)
  expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: 4 })
  const kept = listBackups(ledger).find(({ kind }) => kind === 'replaced')
  expect(fs.readFileSync(pathOf(ledger, kept)).equals(damaged)).toBe(true)
})

test('a restore that was killed between its two moves is not taken for a new table', async () => {
  const ledger = await closedLedger()
  fs.renameSync(ledger, `${ledger}.restoring`)
  expect(hold(ledger).isOpen).toBe(false)
  expect(fs.existsSync(ledger)).toBe(false)
})

test('a late opening count closes a shift, and so makes a backup too', async () => {
  const table = await threeRounds()
  await table.run('shift.count-opening', [{ value: 2500, count: 40 }])
  await table.service.close()
  expect(listBackups(table.path)).toMatchObject([{ kind: 'automatic' }])
})

test('a backup cannot be dealt into, because it may be pruned', async () => {
  const table = await threeRounds()
  await backUp(table.service.ledger, 'automatic', DAY)
  const file = pathOf(table.path, listBackups(table.path)[0])
  expect(() => hold(file)).toThrow('ledger.is-backup')
})

test('a console that is closed during its check of the ledger starts no backup afterwards', async () => {
  const file = await closedLedger()
  const [workers, faults] = [[], []]
  const note = (worker) => workers.push(worker)
  process.on('worker', note)
  onTestFinished(() => void process.off('worker', note))
  const service = new Service(file, { choresAfterMs: 0, report: (fault) => faults.push(fault) })
  await once(process, 'worker')
  await service.close()
  await setImmediate()
  expect({ threads: workers.map(({ threadId }) => threadId), faults }).toEqual({ threads: [-1], faults: [] })
})
