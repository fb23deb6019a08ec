import { refuse, unwrap } from '#core/base/refusal.ts'
import type { Request } from '../calls/request.ts'
import type { Exchange } from '../files/exchange.ts'
import type { WorkerPool } from './pool.ts'

export interface JobSurroundings {
  readonly workers: WorkerPool
  readonly exchange: Exchange
  readonly ledgerPath: () => string
  readonly clock: () => number
  readonly onProgress: (id: string, fraction: number) => void
}

/** Runs jobs on whichever ledger the console has open. */
export class Jobs {
  readonly #around: JobSurroundings
  #closed = false

  constructor(around: JobSurroundings) {
    this.#around = around
  }

  get isClosed(): boolean {
    return this.#closed
  }

  async run<T>(request: Request, by: string | null = null): Promise<T> {
    // A thread started now would never be stopped, and would keep the process alive.
    if (this.#closed) refuse('cancelled')
    const { workers, exchange, ledgerPath, clock, onProgress } = this.#around
    const assignment = { ledgerPath: ledgerPath(), folder: exchange.folder, request, by, now: clock() }
    return unwrap(await workers.run(assignment, (fraction) => onProgress(request.id ?? '', fraction))) as T
  }

  cancel(id: string): void {
    this.#around.workers.cancel(id)
  }

  /** Has each job pause at its next `progress`, while an entry is saved and drawn. */
  giveWay(): void {
    this.#around.workers.giveWay()
  }

  /** Stops every job, and waits until none has the ledger open. */
  stop(): Promise<void> {
    return this.#around.workers.stop()
  }

  close(): Promise<void> {
    this.#closed = true
    return this.stop()
  }
}
