import path from 'node:path'
import { MessageChannel } from 'node:worker_threads'
import { type Options, Tinypool } from 'tinypool'
import { refused, type Result } from '#core/base/refusal.ts'
import { logFile } from '../system/log.ts'
import { type Assignment, sharedFlag, type Work } from './messages.ts'

// The build puts the worker beside this chunk. Tests run this file as it is, but the built worker, which starts in a quarter of the time.
const SCRIPT = path.join(
  import.meta.dirname,
  import.meta.filename.endsWith('.ts') ? '../../out/main' : '',
  'worker.js',
)

const THREADS: Options = {
  // One stays warm. The most is far above the number of cores, so that no job waits for a long one.
  minThreads: 1,
  maxThreads: 64,
  // An idle thread that sleeps on an atomic never frees what its last job left.
  useAtomics: false,
  // Left alone, a long job's space for new objects grows to 128 MB.
  resourceLimits: { maxYoungGenerationSizeMb: 24 },
}

interface Running extends Pick<Assignment, 'cancelled' | 'keyed'> {
  readonly id: string | undefined
  readonly done: Promise<unknown>
}

/** Jobs are asked to stop, never aborted: Tinypool would kill the thread, perhaps inside SQLite. */
export class WorkerPool {
  #threads: Tinypool | undefined
  #stopping: Promise<void> | undefined
  readonly #running = new Set<Running>()

  async run(work: Work, onProgress: (fraction: number) => void): Promise<Result<unknown>> {
    if (this.#stopping) return refused('cancelled')
    this.#threads ??= new Tinypool(THREADS).on('error', (error) => logFile.error(error))
    const { port1, port2: progressPort } = new MessageChannel()
    port1.on('message', onProgress)
    const flags = { cancelled: sharedFlag(), keyed: sharedFlag() }
    const done = this.#threads.run({ ...work, ...flags, progressPort } satisfies Assignment, {
      filename: SCRIPT,
      transferList: [progressPort],
    }) as Promise<Result<unknown>>
    const job = { id: work.request.id, ...flags, done }
    this.#running.add(job)
    return done.finally(() => {
      this.#running.delete(job)
      port1.close()
    })
  }

  cancel(id: string): void {
    for (const job of this.#running) if (job.id === id) Atomics.store(job.cancelled, 0, 1)
  }

  giveWay(): void {
    for (const job of this.#running) Atomics.store(job.keyed, 0, 1)
  }

  /** Stops every job, refuses new ones meanwhile, and waits until none has the ledger open. */
  stop(): Promise<void> {
    return (this.#stopping ??= this.#endThreads().finally(() => (this.#stopping = undefined)))
  }

  async #endThreads(): Promise<void> {
    for (const job of this.#running) Atomics.store(job.cancelled, 0, 1)
    await Promise.allSettled([...this.#running].map(({ done }) => done))
    await this.#threads?.destroy()
    this.#threads = undefined
  }
}
