import fs from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WorkerPool } from '#service/jobs/pool.ts'
import { scratch } from '../support/folder.ts'
import { ante } from '../support/holdem.ts'
import { closedLedger } from '../support/ledger.ts'
import { openTable } from '../support/table.ts'

const CANCELLED = { ok: false, refusal: { code: 'cancelled' } }
const SOUND = { ok: true, value: true }

async function openPool() {
  const work = { ledgerPath: await closedLedger(), folder: scratch(), now: Date.UTC(2026, 0, 15), by: null }
  const pool = new WorkerPool()
  onTestFinished(() => pool.stop())
  const run = (request, onProgress = () => undefined) => pool.run({ ...work, request }, onProgress)
  return {
    pool,
    run,
    short: () => run({ name: 'inner.is-sound' }),
    long: (id, onProgress?, file = scratch('sample.sqlite')) =>
      run({ name: 'inner.make-sample', input: file, id }, onProgress),
  }
}

test('a cancel stops only the job that it names, and the other reports its progress', async () => {
  const { pool, long } = await openPool()
  const fractions = []
  const jobs = [long('first'), long('second', (fraction) => fractions.push(fraction))]
  pool.cancel('first')
  expect(await Promise.all(jobs)).toMatchObject([CANCELLED, { ok: true }])
  expect(fractions.length).toBeGreaterThan(1)
  expect(fractions).toEqual(fractions.toSorted())
})

test('a short job is answered while long ones run', async () => {
  const { pool, long, short } = await openPool()
  const jobs = [long('first'), long('second')]
  expect(await short()).toEqual(SOUND)
  await pool.stop()
  expect(await Promise.all(jobs)).toMatchObject([CANCELLED, CANCELLED])
})

test('stopping lets a job close its ledger, starts no other meanwhile, and leaves the pool usable', async () => {
  const { pool, long, short } = await openPool()
  const file = scratch('sample.sqlite')
  let job
  await new Promise((resolve) => (job = long('first', resolve, file)))
  expect(fs.existsSync(`${file}-wal`)).toBe(true)

  const stopped = pool.stop()
  expect(await short()).toMatchObject(CANCELLED)
  await stopped
  expect(fs.existsSync(`${file}-wal`)).toBe(false)
  expect(await job).toMatchObject(CANCELLED)
  expect(await short()).toEqual(SOUND)
})

test('a fault in a job keeps its message, and the next job runs', async () => {
  const { run, short } = await openPool()
  await expect(run({ name: 'table.view' })).rejects.toThrow('table.view is no job')
  expect(await short()).toEqual(SOUND)
})

test('a running job takes up the word to give way', async () => {
  const { pool, long } = await openPool()
  const job = long('first')
  const store = vi.spyOn(Atomics, 'store')
  pool.giveWay()
  const [[flag]] = store.mock.calls
  store.mockRestore()
  expect([...flag]).toEqual([1])
  expect(await job).toMatchObject({ ok: true })
  expect([...flag]).toEqual([0])
})

test('jobs give way to an entry, and not to a note that no key waits for', async () => {
  const giveWay = vi.spyOn(WorkerPool.prototype, 'giveWay')
  const table = openTable()
  await table.key([ante(1, 25)])
  await table.run('table.bookmark', { round: 1, place: null })
  expect(giveWay).toHaveBeenCalledOnce()
})
