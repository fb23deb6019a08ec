import path from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Result } from '#core/base/refusal.ts'
import type { Assignment, Report } from './messages.ts'

// Tests run the source as it is, and the build puts the worker beside this chunk.
const SCRIPT = path.join(
  import.meta.dirname,
  import.meta.filename.endsWith('.ts') ? '..' : '',
  `worker${path.extname(import.meta.filename)}`,
)

// Left alone, a long job's space for new objects grows to 128 MB.
const LIMITS = { maxYoungGenerationSizeMb: 24 }

/** Runs each job on a thread of its own, and keeps one thread warm for the next. */
export class WorkerPool {
  #spare: Worker | undefined
  readonly #running = new Set<{ id: string | undefined; cancelled: Int32Array; done: Promise<unknown> }>()

  async run(
    work: Omit<Assignment, 'cancelled'>,
    onProgress: (fraction: number) => void,
  ): Promise<Result<unknown>> {
    const worker = this.#spare ?? new Worker(SCRIPT, { resourceLimits: LIMITS })
    this.#spare = undefined
    const cancelled = new Int32Array(new SharedArrayBuffer(4))
    const answer = new Promise<Result<unknown>>((resolve, reject) => {
      worker.on('message', (report: Report) =>
        'result' in report ? resolve(report.result) : onProgress(report.fraction),
      )
      worker.on('error', reject)
    })
    // Retiring is part of the job, so that `stop` finds the thread that it leaves spare.
    const done = answer.then((result) => {
      this.#retire(worker)
      return result
    })
    const job = { id: work.request.id, cancelled, done }
    this.#running.add(job)
    worker.postMessage({ ...work, cancelled } satisfies Assignment)
    return done.finally(() => this.#running.delete(job))
  }

  cancel(id: string): void {
    for (const job of this.#running) if (job.id === id) Atomics.store(job.cancelled, 0, 1)
  }

  /** Stops every job, and waits until none has the ledger open. */
  async stop(): Promise<void> {
    for (const job of this.#running) Atomics.store(job.cancelled, 0, 1)
    await Promise.allSettled([...this.#running].map(({ done }) => done))
    const spare = this.#spare
    this.#spare = undefined
    await spare?.terminate()
  }

  #retire(worker: Worker): void {
    worker.removeAllListeners('message').removeAllListeners('error')
    if (this.#spare) void worker.terminate()
    else this.#spare = worker
  }
}
