import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { removeFile, removeFolder } from '#db/disk.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { backupFolder, backupName, listBackups } from '#service/ledger/backup-folder.ts'
import { isSound } from '#service/ledger/soundness.ts'
import { jsonLines } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { keeperOf } from '../support/keeper.ts'
import { closedLedger, flipBit, on, spoilPage, tamper, threeRounds } from '../support/ledger.ts'
import { copyOfReleased, released } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const HOUR = 3_600_000
const checks = (keeper) => keeper.shelf.list().map(({ check }) => check)
const times = (count, value) => Array(count).fill(value)
const eventually = (read) => expect.poll(read, { timeout: 120_000 })

/** An hour on at each look, so that all the backups fall in one week. */
function hourly() {
  let now = Date.UTC(2026, 0, 15)
  return () => (now += HOUR)
}

test('after one flipped bit the last good backup is never pruned, and the flaw is known after a restart', async () => {
  const [ledger, clock] = [await closedLedger(), hourly()]
  const before = keeperOf(ledger, clock)
  await before.backUp()
  expect([checks(before), before.health.flaw]).toEqual([['good'], null])
  await before.close()

  flipBit(ledger)
  expect(isSound(ledger)).toBe(true)
  const keeper = keeperOf(ledger, clock)
  for (let count = 0; count < 11; count++) await keeper.backUp()
  expect(checks(keeper)).toEqual([...times(11, 'flawed'), 'good'])
  await keeper.close()

  const table = openTable(ledger)
  expect((await table.run('ledger.health')).flaw).toMatchObject({ round: 1 })
  const good = await table.run('ledger.good-backup')
  expect(good).toMatchObject({ name: listBackups(ledger).at(-1).name, rounds: 3 })
  await table.unlock()
  await table.run('ledger.restore', { backup: good.name })
  expect((await table.run('ledger.health')).flaw).toBeNull()
})

test("the release's copies are unchecked, are audited one at a time, and are pruned only behind a new one", async () => {
  const [ledger, clock] = [copyOfReleased(), hourly()]
  fs.mkdirSync(backupFolder(ledger))
  for (let count = 0; count < 12; count++)
    fs.copyFileSync(
      released('ledger.sqlite'),
      path.join(backupFolder(ledger), backupName('automatic', clock())),
    )
  const keeper = keeperOf(ledger, clock)
  const { rounds } = auditFile(ledger)
  expect(keeper.shelf.list()).toMatchObject(
    times(12, { check: 'unchecked', rounds, lastRoundAt: expect.any(Number) }),
  )

  const run = keeper.jobs.run.bind(keeper.jobs)
  const running = { now: 0, most: 0 }
  vi.spyOn(keeper.jobs, 'run').mockImplementation((request) => {
    running.most = Math.max(running.most, ++running.now)
    return run(request).finally(() => running.now--)
  })
  await Promise.all([keeper.checkCopies(), keeper.checkCopies()])
  expect([checks(keeper), running.most]).toEqual([times(12, 'good'), 1])
  await keeper.backUp()
  expect(checks(keeper)).toEqual(times(10, 'good'))
})

test('a copy that changes is unchecked again, and the ledger is not blamed for it', async () => {
  const keeper = keeperOf(await closedLedger(), hourly())
  await keeper.backUp()
  flipBit(keeper.shelf.list()[0].path)
  expect(checks(keeper)).toEqual(['unchecked'])
  await keeper.checkCopies()
  expect(checks(keeper)).toEqual(['flawed'])
  expect(keeper.health).toMatchObject({ flaw: null, backupProblem: { code: 'ledger.spoilt-copy' } })
})

test("a new ledger's backups never prune those of the ledger that was there before", async () => {
  const [ledger, clock] = [await closedLedger(), hourly()]
  const old = keeperOf(ledger, clock)
  await old.backUp()
  await old.close()
  fs.unlinkSync(ledger)
  on(ledger, ['demo', '--rounds', '5'])
  const keeper = keeperOf(ledger, clock)
  for (let count = 0; count < 11; count++) await keeper.backUp()
  expect(keeper.shelf.list().map(({ rounds }) => rounds)).toEqual([...times(10, 5), 3])
})

test('a flawed copy is restored only knowingly, and the console then says so', async () => {
  const table = await threeRounds()
  await table.run('ledger.back-up')
  await eventually(async () => (await table.run('ledger.about')).backups[0].check).toBe('good')
  const [{ name: backup, path: file }] = listBackups(table.path)
  flipBit(file)
  expect(await table.refusal('ledger.restore', { backup })).toBe('ledger.bad-copy')
  expect((await table.run('ledger.about')).backups[0].check).toBe('flawed')
  expect(await table.refusal('ledger.restore', { backup, force: true }, { unlock: undefined })).toBe(
    'access.needed',
  )
  await table.run('ledger.restore', { backup, force: true })
  expect((await table.run('ledger.health')).flaw).toMatchObject({ round: 1 })
  expect(table.rows('SELECT kind, signed_by FROM activity').at(-1)).toEqual({
    kind: 'restore-flawed',
    signed_by: 'Sato',
  })
  expect(await table.play(FLUSH_ROUND)).toBe(4)
})

test.each([
  ['the class list', "UPDATE school SET class_list = '[Mika'"],
  ['the game', "UPDATE tables SET game = 'holdem-bonur'"],
  ['the seating', `UPDATE tables SET seating = '{"indian-poker": [{"type": "cdjust"}]}'`],
])(
  'damage to %s, which is outside the chain, fails the audit and has the console offer a backup',
  async (_, sql) => {
    const ledger = await closedLedger()
    tamper(ledger, sql)
    expect(auditFile(ledger).finding).toEqual({ cause: 'table-state' })
    expect((await openTable(ledger).service.call({ name: 'table.view' })).refusal.code).toBe('ledger.damaged')
  },
)

test("a flawed copy of the release's is restored by force", () => {
  const [copy, ledger] = [copyOfReleased(), scratch('ledger.sqlite')]
  tamper(copy, 'UPDATE bets SET net = 0 WHERE round_id = 1')
  expect(on(ledger, ['restore', copy]).stderr).toContain('--force')
  expect(JSON.parse(on(ledger, ['restore', copy, '--force', '--json']).stdout).finding).toMatchObject({
    round: 1,
  })
})

test('a backup on demand clears a failure once its cause is gone, and puts off no automatic one', async () => {
  const table = await threeRounds()
  const problem = async () => (await table.run('ledger.health')).backupProblem
  fs.writeFileSync(backupFolder(table.path), '')
  await table.run('shift.close', { shift: 1, count: null })
  await eventually(problem).not.toBeNull()
  removeFile(backupFolder(table.path))
  await table.run('ledger.back-up')
  await eventually(problem).toBeNull()
  await table.service.close()

  removeFile(listBackups(table.path).find(({ kind }) => kind === 'automatic').path)
  await keeperOf(table.path, () => table.clock.now).doRounds()
  expect(
    listBackups(table.path)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['automatic', 'manual'])
})

test('even by force, a copy that could not be dealt on is not restored', async () => {
  const [ledger, copy] = [await closedLedger(), await closedLedger()]
  spoilPage(copy)
  expect(on(ledger, ['restore', copy, '--force'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('too damaged'),
  })
  expect(auditFile(ledger).ok).toBe(true)
})

test.each([
  ['nothing wrong', () => undefined, []],
  ['a flipped bit', flipBit, [1]],
  ['a payout changed', (file) => tamper(file, 'UPDATE bets SET net = 0 WHERE round_id = 2'), [2]],
  ['a correction changed', (file) => tamper(file, 'UPDATE settlements SET at = 1 WHERE version = 2'), [1]],
  [
    'its rules changed',
    (file) => tamper(file, "UPDATE rule_sets SET rules = replace(rules, '1000', '999')"),
    [1, 2, 3],
  ],
  ['a bad page elsewhere', spoilPage, []],
  ['a bad page of bets', (file) => spoilPage(file, 'bets'), [1, 2, 3]],
])('from a ledger with %s, just the sound rounds are saved', async (_, spoil, leftOut) => {
  const [ledger, saved] = [await closedLedger(), scratch('sound.jsonl')]
  const whole = jsonLines(on(ledger, ['export']).stdout)
  spoil(ledger)
  const { status, stdout } = on(ledger, ['salvage', saved, '--json'])
  expect([status, JSON.parse(stdout)]).toEqual([
    leftOut.length ? 1 : 0,
    { rounds: 3 - leftOut.length, leftOut },
  ])
  expect(jsonLines(fs.readFileSync(saved, 'utf8'))).toEqual(
    whole.filter((_, index) => !leftOut.includes(index + 1)),
  )
  expect(on(ledger, ['salvage', '-']).stdout).toBe(fs.readFileSync(saved, 'utf8'))
  expect(on(ledger, ['salvage', saved]).status, 'over a file that is there').toBe(2)
})

test('automatic backups also go to a second folder, which is missed while away and caught up on its return', async () => {
  const [table, stick] = [await threeRounds(), scratch('USB メモリ')]
  const about = () => table.run('ledger.about')
  expect(await table.refusal('ledger.second-folder', stick)).toBe('ledger.not-a-folder')
  fs.mkdirSync(stick)
  await table.run('ledger.second-folder', `"${stick}"`)
  await eventually(async () => (await about()).secondBackups).toMatchObject([{ check: 'good', rounds: 3 }])

  fs.renameSync(stick, `${stick} away`)
  await table.play(FLUSH_ROUND)
  await table.run('shift.close', { shift: 1, count: null })
  await eventually(about).toMatchObject({
    backupProblem: null,
    secondProblem: { code: 'ledger.no-second-folder' },
  })
  expect(fs.existsSync(stick)).toBe(false)
  await table.service.close()

  fs.renameSync(`${stick} away`, stick)
  const keeper = keeperOf(table.path, () => table.clock.now)
  await keeper.doRounds()
  await keeper.close()
  removeFolder(path.dirname(table.path))
  const { value } = await openTable(table.path).service.call({ name: 'ledger.good-backup' })
  expect(value).toMatchObject({ second: true, rounds: 4 })
})
