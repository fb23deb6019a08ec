import { randomUUID } from 'node:crypto'
import { attempt, Refused, refused } from '#core/base/refusal.ts'
import { HOST } from '#db/devices.ts'
import { explaining } from '#db/failures.ts'
import type { Ledger } from '#db/ledger.ts'
import { beginRevision } from '#db/revisions.ts'
import { readTable } from '#db/table.ts'
import { type Call, readCall, runCommand, runHandler } from './calls/dispatch.ts'
import { type Context, signerOf, supervisorOf } from './calls/handler.ts'
import { Unlocks } from './calls/unlocks.ts'
import { Exchange } from './files/exchange.ts'
import { forgetOldCrops } from './camera/crops.ts'
import { HANDLERS } from './handlers.ts'
import { Jobs } from './jobs/jobs.ts'
import { WorkerPool } from './jobs/pool.ts'
import type { LedgerControls } from './ledger/controls.ts'
import { HeldLedger } from './ledger/held-ledger.ts'
import { Keeper } from './ledger/keeper.ts'
import type { Reply, ServiceEvent, TableView } from './protocol.ts'
import { HOUR } from './system/durations.ts'
import { tableView } from './table/view.ts'
import { endIfTimeIsUp } from './training/tests.ts'

export interface ServiceOptions {
  readonly clock?: () => number
  /** Told of broken invariants, which the caller sees only as a `fault`. */
  readonly report?: (error: unknown) => void
  /** How long after launch the ledger is checked, and backed up if a backup is due. */
  readonly choresAfterMs?: number
}

/** A console on one ledger. Both hosts are a thin wrapper around this. */
export class Service {
  readonly #held: HeldLedger
  readonly #exchange: Exchange
  readonly #jobs: Jobs
  readonly #keeper: Keeper
  readonly #options: Required<ServiceOptions>
  readonly #unlocks = new Unlocks()
  readonly #listeners = new Set<(event: ServiceEvent) => void>()
  readonly #timers: NodeJS.Timeout[]

  constructor(path: string, options: ServiceOptions = {}) {
    this.#options = { clock: Date.now, report: console.error, choresAfterMs: 20_000, ...options }
    const { clock, choresAfterMs } = this.#options
    const held = (this.#held = new HeldLedger(path, () => this.#tell({ type: 'ledger-changed' }), clock))
    const exchange = (this.#exchange = new Exchange())
    const jobs = (this.#jobs = new Jobs({
      ...{ workers: new WorkerPool(), exchange, clock },
      ledgerPath: () => held.path,
      onProgress: (id, fraction) => this.#tell({ type: 'progress', id, fraction }),
    }))
    const onChange = (): void => this.#tell({ type: 'ledger-health' })
    const keeper = (this.#keeper = new Keeper({ held, jobs, clock, onChange }))
    const chores = async (): Promise<void> => {
      await held.giveUpUnless(jobs.run<boolean>({ name: 'inner.is-sound' }))
      await everyHour()
    }
    const everyHour = async (): Promise<void> => {
      if (held.isOpen) forgetOldCrops(held.ledger, this.#options.clock())
      await keeper.doRounds()
    }
    this.#timers = [
      setTimeout(() => this.#inBackground(chores()), choresAfterMs).unref(),
      setInterval(() => this.#inBackground(everyHour()), HOUR).unref(),
      setInterval(() => this.#eachSecond(), 1000).unref(),
    ]
  }

  get ledger(): Ledger {
    return this.#held.ledger
  }

  async call(message: unknown): Promise<Reply> {
    const reply = await this.#answer(message).catch((error: unknown): Reply => {
      if (error instanceof Refused) return { ok: false, refusal: error.refusal }
      this.#options.report(error)
      return refused('fault', { detail: String(error) })
    })
    if (!reply.ok && reply.refusal.code === 'ledger.damaged' && reply.refusal.values.path === this.#held.path)
      this.#held.giveUp()
    return reply
  }

  listen(listener: (event: ServiceEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  async close(): Promise<void> {
    this.#timers.forEach(clearTimeout)
    await this.#jobs.close()
    this.#held.close()
    this.#exchange.remove()
  }

  async #answer(message: unknown): Promise<Reply> {
    const call = readCall<LedgerControls>(message, HANDLERS)
    const { handler, request, input } = call
    const [held, jobs] = [this.#held, this.#jobs]
    const signature = { now: this.#options.clock(), unlocks: this.#unlocks, unlockKey: request.unlock }
    held.look()
    this.#keepTime(() => signature.now)
    const context = (ledger: Ledger): Context => ({
      ...signature,
      ledger,
      source: 'table',
      // An id is the only mark that a round file can carry.
      newUid: () => (held.isSample ? 'sample-' : '') + randomUUID(),
    })
    if (handler.kind === 'command') return this.#command(context(held.ledgerToWrite), call)
    if (handler.kind === 'query')
      return { ok: true, value: held.ledger.transaction(() => runHandler(context(held.ledger), call)) }

    // A damaged or missing ledger cannot say who its supervisors are, and must still be restored.
    const by = handler.supervised && held.isOpen ? supervisorOf(signature) : signerOf(signature)
    if (handler.kind === 'control') {
      const parts = {
        held,
        jobs,
        keeper: this.#keeper,
        exchange: this.#exchange,
        inBackground: this.#inBackground,
      }
      return {
        ok: true,
        value: await handler.run({ ...parts, now: signature.now, by, id: request.id }, input),
      }
    }
    if (!handler.writes) return { ok: true, value: await jobs.run(request, by) }
    const ledger = held.ledgerToWrite
    const value = await held.exclusively(() => jobs.run(request, by))
    ledger.transaction(() => beginRevision(ledger))
    return { ok: true, value, table: this.#announce() }
  }

  #command(context: Context, call: Call): Reply {
    const { shiftId } = explaining(context.ledger.path, () => readTable(context.ledger))
    const result = attempt(() => runCommand(context, call, HOST))
    const table = this.#announce()
    if (shiftId !== null && table.shift?.id !== shiftId) this.#inBackground(this.#keeper.backUp())
    return { ...result, table }
  }

  #eachSecond(): void {
    try {
      this.#held.glance()
    } catch (error) {
      this.#options.report(error)
    }
    this.#keepTime(this.#options.clock)
  }

  /** The clock ends a test, whichever screen is open. While the ledger cannot be written to, the ending waits. */
  #keepTime(clock: () => number): void {
    try {
      const ledger = this.#held.ledgerToWrite
      if (explaining(ledger.path, () => endIfTimeIsUp(ledger, clock))) this.#announce()
    } catch (error) {
      if (!(error instanceof Refused)) this.#options.report(error)
    }
  }

  #announce(): TableView {
    const table = this.ledger.transaction(() => tableView(this.ledger))
    this.#held.wrote(table)
    this.#tell({ type: 'table', table })
    return table
  }

  #tell(event: ServiceEvent): void {
    // An unlock given for one ledger is no good for another.
    if (event.type === 'ledger-changed') this.#unlocks.revoke(() => true)
    for (const listener of this.#listeners) listener(event)
  }

  readonly #inBackground = (work: Promise<unknown>): void => {
    work.catch(this.#options.report)
  }
}
