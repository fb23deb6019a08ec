import { once } from 'node:events'
import http from 'node:http'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startServer } from '#web/loopback/server.ts'
import { HANDLERS } from '#service/handlers.ts'
import { scratch } from '../support/folder.ts'
import { openTable } from '../support/table.ts'

async function serve() {
  const table = openTable()
  const listen = vi.spyOn(table.service, 'listen')
  const { address, close } = await startServer(table.service, scratch('screens'), 0)
  onTestFinished(close)
  const post = (body, headers = {}) => fetch(`${address}call`, { method: 'POST', body, headers })
  /** As a window asks: until the work has ended. */
  async function ask(key, request, headers = {}) {
    const response = await post(JSON.stringify(request), { 'Tableside-Call': key, ...headers })
    return response.status === 202 ? ask(key, request, headers) : response.json()
  }
  async function follow() {
    const [stream] = await once(http.get(`${address}events`), 'response')
    onTestFinished(() => void stream.destroy())
    return async (isLast) => {
      const events = []
      for await (const line of createInterface(stream)) {
        if (line.startsWith('data: ')) events.push(JSON.parse(line.slice('data: '.length)))
        if (events.length > 0 && isLast(events.at(-1))) return events
      }
    }
  }
  return { table, post, ask, follow, tell: (event) => listen.mock.lastCall[0](event) }
}

test('a listener that keeps up hears of every command', async () => {
  const { table, follow } = await serve()
  const readUntil = await follow()
  const names = Array.from({ length: 20 }, (_, index) => `Dealer ${index}`)
  for (const name of names) await table.run('table.dealer', name)
  const events = await readUntil((event) => event.table.setup.dealer === names.at(-1))
  expect(events.map((event) => event.table.setup.dealer)).toEqual(names)
})

test('a stalled listener is not queued for, and catches up when it reads again', async () => {
  const { table, follow, tell } = await serve()
  const readUntil = await follow()
  // 200 MB in all: far more than the system's buffers take.
  const progress = { type: 'progress', id: 'x'.repeat(100_000), fraction: 0 }
  for (let count = 0; count < 2000; count++) {
    tell({ ...progress })
    if (count === 1000) tell({ type: 'ledger-changed' })
    if (count === 1500) await table.run('table.dealer', 'Mika')
    await new Promise(setImmediate)
  }
  tell({ ...progress, fraction: 1 })
  const events = await readUntil(({ fraction }) => fraction === 1)
  expect(events.length).toBeLessThan(400)
  expect(events.filter(({ type }) => type !== 'progress')).toMatchObject([
    { type: 'ledger-changed' },
    { table: { setup: { dealer: 'Mika' } } },
  ])
})

test('a job that a window asks for again is done once, while a program may use its id twice', async () => {
  const { ask, post } = await serve()
  const copy = { name: 'ledger.copy', id: 'copy' }
  const first = await ask('key', copy)
  expect(first.ok).toBe(true)
  expect(await ask('key', copy)).toEqual(first)
  expect((await (await post(JSON.stringify(copy))).json()).value).not.toEqual(first.value)
})

test('long work says that it goes on, and its reply waits for the next asking', async () => {
  const { table, post, ask } = await serve()
  let finish
  const call = vi.spyOn(table.service, 'call').mockReturnValue(new Promise((resolve) => (finish = resolve)))
  const totals = { name: 'history.totals', input: {} }
  expect((await post(JSON.stringify(totals), { 'Tableside-Call': 'key' })).status).toBe(202)
  finish({ ok: true, value: [] })
  expect(await ask('key', totals)).toEqual({ ok: true, value: [] })
  expect(call).toHaveBeenCalledOnce()
})

test('a command that is asked for again never crosses to another ledger', async () => {
  const { table, ask } = await serve()
  const before = { 'Tableside-Ledger': '0' }
  const dealer = (name) => ({ name: 'table.dealer', input: name, id: name })
  await ask('arrived', dealer('Mika'), before)
  await table.run('ledger.show-sample', true)
  expect(await ask('arrived', dealer('Mika'), before)).toEqual({ ok: true })
  expect((await ask('lost', dealer('Ren'), before)).refusal.code).toBe('stale')
})

test('deep nesting is a refusal in every call, wherever it is put', async () => {
  const { post } = await serve()
  const array = '['.repeat(20_000) + ']'.repeat(20_000)
  const object = `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`
  const bodies = [array, object].flatMap((deep) => [
    deep,
    `{"name":${deep}}`,
    `{"name":"table.enter","id":"1","input":[{"type":"ante","seat":${deep}}]}`,
    `{"name":"settings.agree","id":"1","input":{"game":"indian-poker","rules":${deep}}}`,
    ...Object.keys(HANDLERS).map((name) => `{"name":"${name}","id":"1","input":${deep}}`),
  ])
  for (const body of bodies) {
    const { refusal } = await (await post(body)).json()
    expect(refusal, body.slice(0, 50)).toEqual({
      code: 'bad-request',
      values: { detail: 'nested more than 32 levels deep' },
    })
  }
})
