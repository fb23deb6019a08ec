import { randomUUID } from 'node:crypto'
import { attempt, Refused, refused } from '#core/base/refusal.ts'
import { explaining } from '#db/failures.ts'
import type { Ledger } from '#db/ledger.ts'
import { noteCommand, readTableState } from '#db/table-state.ts'
import { type Call, readCall, runCommand, runHandler } from './calls/dispatch.ts'
import { type Context, signerOf, supervisorOf } from './calls/handler.ts'
import { Unlocks } from './calls/unlocks.ts'
import { House } from './ledger/held-ledger.ts'
import type { Reply, ServiceEvent, TableView } from './protocol.ts'
import { HOUR } from './system/durations.ts'
import { tableView } from './table/view.ts'

export interface ServiceOptions {
  readonly clock?: () => number
  /** Told of broken invariants, which the caller sees only as a `fault`. */
  readonly report?: (error: unknown) => void
  /** How long after launch the ledger is checked, and backed up if a backup is due. */
  readonly choresAfterMs?: number
}

/** A console on one ledger. Both hosts are a thin wrapper around this. */
export class Service {
  readonly #house: House
  readonly #options: Required<ServiceOptions>
  readonly #unlocks = new Unlocks()
  readonly #listeners = new Set<(event: ServiceEvent) => void>()
  readonly #timers: NodeJS.Timeout[]

  constructor(path: string, options: ServiceOptions = {}) {
    this.#options = { clock: Date.now, report: console.error, choresAfterMs: 20_000, ...options }
    const house = new House(path, this.#options.clock, (event) => this.#tell(event))
    this.#house = house
    this.#timers = [
      setTimeout(
        () => this.#inBackground(house.checkSoundness().then(() => house.backUpIfDue())),
        this.#options.choresAfterMs,
      ).unref(),
      setInterval(() => this.#inBackground(house.backUpIfDue()), HOUR).unref(),
    ]
  }

  get ledger(): Ledger {
    return this.#house.ledger
  }

  async call(message: unknown): Promise<Reply> {
    const reply = await this.#answer(message).catch((error: unknown): Reply => {
      if (error instanceof Refused) return { ok: false, refusal: error.refusal }
      this.#options.report(error)
      return refused('fault', { detail: String(error) })
    })
    if (
      !reply.ok &&
      reply.refusal.code === 'ledger.damaged' &&
      reply.refusal.values.path === this.#house.path
    )
      this.#house.giveUp()
    return reply
  }

  listen(listener: (event: ServiceEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  async close(): Promise<void> {
    this.#timers.forEach(clearTimeout)
    await this.#house.close()
  }

  async #answer(message: unknown): Promise<Reply> {
    const call = readCall(message)
    const { handler, request, input } = call
    const house = this.#house
    const signature = { now: this.#options.clock(), unlocks: this.#unlocks, unlockKey: request.unlock }
    const context = (ledger: Ledger): Context => ({
      ...signature,
      ledger,
      source: 'table',
      newUid: randomUUID,
    })
    if (handler.kind === 'command') return this.#command(context(house.ledgerToWrite), call)
    if (handler.kind === 'query')
      return { ok: true, value: house.ledger.transaction(() => runHandler(context(house.ledger), call)) }

    // A damaged ledger cannot say who its supervisors are, and must still be restored.
    const by = handler.supervised && !house.isDamaged ? supervisorOf(signature) : signerOf(signature)
    if (handler.kind === 'control')
      return {
        ok: true,
        value: await handler.run({ house, exchange: house.exchange, by, id: request.id }, input),
      }
    if (!handler.writes) return { ok: true, value: await house.runJob(request, by) }
    const ledger = house.ledgerToWrite
    const value = await house.exclusively(() => house.runJob(request, by))
    ledger.transaction(() => noteCommand(ledger, randomUUID(), null))
    return { ok: true, value, table: this.#announce() }
  }

  #command(context: Context, call: Call): Reply {
    const { shiftId } = explaining(context.ledger.path, () => readTableState(context.ledger))
    const result = attempt(() => runCommand(context, call))
    const table = this.#announce()
    if (shiftId !== null && table.shift?.id !== shiftId) this.#inBackground(this.#house.backUp())
    return { ...result, table }
  }

  #announce(): TableView {
    const table = this.ledger.transaction(() => tableView(this.ledger))
    this.#tell({ type: 'table', table })
    return table
  }

  #tell(event: ServiceEvent): void {
    // An unlock given for one ledger is no good for another.
    if (event.type === 'ledger-changed') this.#unlocks.revoke(() => true)
    for (const listener of this.#listeners) listener(event)
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch(this.#options.report)
  }
}
