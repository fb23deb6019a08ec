import { randomUUID } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { unwrap } from '#core/base/refusal.ts'
import { Service } from '#service/service.ts'
import { scratch } from './folder.ts'

/** The real service on a real ledger, called as a window calls it, with a clock that the test moves. */
export function openTable(path = scratch('ledger.sqlite')) {
  const clock = { now: Date.UTC(2026, 0, 15, 9) }
  const service = new Service(path, { clock: () => (clock.now += 1000) })
  onTestFinished(() => service.close())

  const window = { unlock: undefined }
  const view = async () => unwrap(await service.call({ name: 'table.view' }))
  const send = async (name, input = null, extra = {}) =>
    service.call({ name, input, id: randomUUID(), revision: (await view()).revision, ...window, ...extra })
  const run = async (...args) => unwrap(await send(...args))
  const key = async (facts) => {
    for (const fact of facts) await run('table.enter', fact === 'undo' ? fact : [fact])
  }
  return {
    ...{ path, service, clock, view, send, run, key },
    refusal: async (...args) => (await send(...args)).refusal?.code,
    rows: (sql, ...values) => service.ledger.database.prepare(sql).all(...values),
    async unlock(name = 'Sato', pin = '') {
      window.unlock = randomUUID()
      return send('access.unlock', { key: window.unlock, name, pin })
    },
    async play(facts) {
      await key(facts)
      return run('table.confirm')
    },
  }
}
