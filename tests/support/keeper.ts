import { onTestFinished, vi } from 'vitest'
import { Exchange } from '#service/files/exchange.ts'
import { Jobs } from '#service/jobs/jobs.ts'
import { WorkerPool } from '#service/jobs/pool.ts'
import { HeldLedger } from '#service/ledger/held-ledger.ts'
import { Keeper } from '#service/ledger/keeper.ts'

export function hold(ledger) {
  const held = new HeldLedger(ledger, vi.fn())
  onTestFinished(() => held.close())
  return held
}

/** A console's keeper of backups, whose background work can be awaited. */
export function keeperOf(ledger, clock) {
  const [held, exchange, workers] = [hold(ledger), new Exchange(), new WorkerPool()]
  const jobs = new Jobs({ workers, exchange, clock, ledgerPath: () => ledger, onProgress: vi.fn() })
  const close = () => jobs.close().then(() => (exchange.remove(), held.close()))
  onTestFinished(close)
  return Object.assign(new Keeper({ held, jobs, clock, onChange: vi.fn() }), { close, held, jobs })
}
