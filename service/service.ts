import { randomBytes, randomUUID } from 'node:crypto'
import { attempt, quote, refuse, Refused, refused } from '#core/base/refusal.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import { explaining } from '#db/failures.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Device, deviceWithSecret, isPaired } from '#db/pairings.ts'
import { beginRevision, latestRevision, tablesRevisedSince } from '#db/revisions.ts'
import { lastDealtRound } from '#db/rounds.ts'
import { readTable } from '#db/table.ts'
import { everyTable, tableNumbered } from '#db/tables.ts'
import { Audience, type Listener } from './audience.ts'
import { admit } from './calls/admission.ts'
import { type Call, readCall, runCommand, runHandler } from './calls/dispatch.ts'
import { type Context, deviceOf, signerOf, supervisorOf } from './calls/handler.ts'
import { keyOn, Unlocks } from './calls/unlocks.ts'
import { forgetOldCrops } from './camera/crops.ts'
import { Exchange } from './files/exchange.ts'
import { HANDLERS } from './handlers.ts'
import { Jobs } from './jobs/jobs.ts'
import { WorkerPool } from './jobs/pool.ts'
import { HeldLedger } from './ledger/held-ledger.ts'
import { Keeper } from './ledger/keeper.ts'
import { type Listen, Sharing } from './ledger/sharing.ts'
import type { Reply, TableView } from './protocol.ts'
import { tablesDealing } from './rounds/open-round.ts'
import type { SchoolControls } from './school/handlers.ts'
import { Invitations } from './school/invitations.ts'
import { hashSecret, isClassCode, knockSchema, pair } from './school/pairing.ts'
import { Presence } from './school/presence.ts'
import { HOUR } from './system/durations.ts'
import { viewOn } from './table/view-on-device.ts'
import { tableView } from './table/view.ts'
import { endIfTimeIsUp } from './training/tests.ts'

export type { Device }

export interface ServiceOptions {
  readonly clock?: () => number
  /** Told of broken invariants, which the caller sees only as a `fault`. */
  readonly report?: (error: unknown) => void
  /** How long after launch the ledger is checked, and backed up if a backup is due. */
  readonly choresAfterMs?: number
  /** How this host serves paired devices. */
  readonly listen?: Listen
}

/** A console on one ledger. Both hosts are a thin wrapper around this. */
export class Service {
  readonly sharing: Sharing
  readonly #held: HeldLedger
  readonly #exchange: Exchange
  readonly #jobs: Jobs
  readonly #keeper: Keeper
  readonly #options: Required<Omit<ServiceOptions, 'listen'>>
  readonly #unlocks = new Unlocks()
  readonly #audience = new Audience()
  readonly #invitations = new Invitations()
  readonly #presence = new Presence()
  /** The paired device that asked for each running job, by its id. */
  readonly #askers = new Map<string | undefined, string | undefined>()
  readonly #timers: NodeJS.Timeout[]

  constructor(path: string, options: ServiceOptions = {}) {
    this.#options = { clock: Date.now, report: console.error, choresAfterMs: 20_000, ...options }
    const { clock, choresAfterMs } = this.#options
    const held = (this.#held = new HeldLedger(path, () => this.#changeLedger(), clock))
    this.sharing = new Sharing(held, options.listen)
    const exchange = (this.#exchange = new Exchange())
    const jobs = (this.#jobs = new Jobs({
      ...{ workers: new WorkerPool(), exchange, clock },
      ledgerPath: () => held.path,
      onProgress: (id, fraction) =>
        this.#audience.tell(
          { type: 'progress', id, fraction },
          (device) => device?.id === this.#askers.get(id),
        ),
    }))
    const onChange = (): void => this.#audience.tell({ type: 'ledger-health' })
    const keeper = (this.#keeper = new Keeper({ held, jobs, clock, onChange }))
    const chores = async (): Promise<void> => {
      await held.giveUpUnless(jobs.run<boolean>({ name: 'inner.is-sound' }))
      await everyHour()
    }
    const everyHour = async (): Promise<void> => {
      if (held.isOpen)
        for (const table of everyTable(held.ledger)) forgetOldCrops(table, this.#options.clock())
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

  /** The tables that would be stopped in the middle of a round if this host quit. */
  get dealingOnDevices(): number[] {
    if (!this.sharing.shared) return []
    const dealing = attempt(() => this.ledger.transaction(() => tablesDealing(this.ledger)))
    return dealing.ok ? dealing.value : []
  }

  /** Without a device, the caller is the host itself, which may call anything. */
  call(message: unknown, device?: Device): Promise<Reply> {
    return this.#replying(() => this.#answer(message, device))
  }

  listen(listener: Listener, device?: Device): () => void {
    return this.#audience.add(listener, device)
  }

  /** The device that holds this secret, which is then known to be connected. Refuses while the ledger cannot say. */
  recognise(secret: string): Device | undefined {
    const device = explaining(this.ledger.path, () => deviceWithSecret(this.ledger, hashSecret(secret)))
    if (device) this.#presence.hear(device, this.#options.clock())
    return device
  }

  /** Pairs the device at the address `from`, if its code is good, and gives its secret. */
  pair(message: unknown, from: string): Promise<Reply<string>> {
    return this.#replying(() => {
      const knock = knockSchema.safeParse(message).data ?? refuse('bad-request', { detail: quote(message) })
      const [ledger, now] = [this.#held.ledgerToWrite, this.#options.clock()]
      const offered = this.#invitations.find(knock.code, from, now)
      const secret = randomBytes(32).toString('base64url')
      const before = latestRevision(ledger)
      ledger.transaction(() => {
        beginRevision(ledger)
        pair(ledger, now, offered, knock, secret)
      })
      if (!isClassCode(offered)) this.#invitations.withdraw(offered.code)
      this.#announce(ledger, before)
      return { ok: true, value: secret }
    })
  }

  async close(): Promise<void> {
    this.#timers.forEach(clearTimeout)
    this.#audience.close()
    await Promise.all([this.#jobs.close(), this.sharing.stop()])
    this.#held.close()
    this.#exchange.remove()
  }

  async #replying<T>(work: () => Reply<T> | Promise<Reply<T>>): Promise<Reply<T>> {
    const reply = await new Promise<Reply<T>>((resolve) => resolve(work())).catch(
      (error: unknown): Reply<T> => {
        if (error instanceof Refused) return { ok: false, refusal: error.refusal }
        this.#options.report(error)
        return refused('fault', { detail: String(error) })
      },
    )
    if (!reply.ok && reply.refusal.code === 'ledger.damaged' && reply.refusal.values.path === this.#held.path)
      this.#held.giveUp()
    return reply.ok ? reply : { ...reply, refusal: this.#exchange.hideIn(reply.refusal) }
  }

  async #answer(message: unknown, device: Device | undefined): Promise<Reply> {
    const call = readCall<SchoolControls>(message, HANDLERS, device?.role)
    const { handler, input } = call
    const request = { ...call.request, table: call.request.table ?? device?.table ?? FIRST_TABLE }
    const [held, jobs] = [this.#held, this.#jobs]
    const unlockKey = request.unlock && keyOn(deviceOf({ device }), request.unlock)
    const signature = { now: this.#options.clock(), unlocks: this.#unlocks, unlockKey }
    held.look()
    if (device) explaining(held.path, () => admit(held.ledger, device, call))
    const itsTable = (ledger: Ledger): Ledger =>
      explaining(ledger.path, () => tableNumbered(ledger, request.table))
    this.#keepTime(
      () => signature.now,
      (ledger) => [itsTable(ledger)],
    )
    const context = (ledger: Ledger): Context => ({
      ...signature,
      device,
      ledger: itsTable(ledger),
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
        ...{ held, jobs, keeper: this.#keeper, exchange: this.#exchange, inBackground: this.#inBackground },
        ...{ sharing: this.sharing, invitations: this.#invitations, presence: this.#presence },
      }
      return {
        ok: true,
        value: await handler.run({ ...parts, device, now: signature.now, by, id: request.id }, input),
      }
    }
    if (request.table !== FIRST_TABLE) itsTable(held.ledger)
    if (!handler.writes) {
      this.#askers.set(request.id, device?.id)
      return { ok: true, value: await jobs.run(request, by).finally(() => this.#askers.delete(request.id)) }
    }
    const ledger = itsTable(held.ledgerToWrite)
    const value = await held.exclusively(() => jobs.run(request, by))
    ledger.transaction(() => beginRevision(ledger))
    return { ok: true, value, table: this.#announce(ledger) }
  }

  #command(context: Context, call: Call): Reply {
    const { ledger, device } = context
    // A paired device draws its screen with cores of its own.
    if (!device && call.handler.fresh?.includes('table')) this.#jobs.giveWay()
    const [{ shiftId }, before] = explaining(
      ledger.path,
      () => [readTable(ledger), latestRevision(ledger)] as const,
    )
    const result = attempt(() => runCommand(context, call))
    // A trainee only borrows the table's rules, and its dealer need not hear of each answer.
    const table = this.#announce(ledger, before, device?.role === 'trainee' ? [] : [ledger.table])
    if (shiftId !== null && table.shift?.id !== shiftId) this.#inBackground(this.#keeper.backUp())
    // It may have revoked itself.
    if (device && !isPaired(ledger, device.id)) return result
    return { ...result, table: viewOn(device, ledger, table) }
  }

  #eachSecond(): void {
    try {
      this.#held.glance()
    } catch (error) {
      this.#options.report(error)
    }
    this.#keepTime(this.#options.clock, everyTable)
  }

  /** The clock ends a test, whichever screen is open. While the ledger cannot be written to, the ending waits. */
  #keepTime(clock: () => number, tablesOf: (ledger: Ledger) => Ledger[]): void {
    try {
      const ledger = this.#held.ledgerToWrite
      explaining(ledger.path, () => {
        for (const table of tablesOf(ledger)) if (endIfTimeIsUp(table, clock)) this.#announce(table)
      })
    } catch (error) {
      if (!(error instanceof Refused)) this.#options.report(error)
    }
  }

  /** After a write, tells those `at` some tables, and at any others that have changed since `revision`. */
  #announce(ledger: Ledger, revision = Infinity, at = [ledger.table]): TableView {
    const [view, revised] = ledger.transaction(
      () => [tableView(ledger), tablesRevisedSince(ledger, revision)] as const,
    )
    const lastRound =
      ledger.table === FIRST_TABLE ? view.lastRound : (lastDealtRound(ledger.at(FIRST_TABLE)) ?? null)
    this.#held.wrote({ revision: view.revision, lastRound })
    // Revoking a device is a change to the school, and so to every table.
    if (revised.length === view.tables.length) this.#audience.dismissUnpaired(ledger)
    this.#audience.showTables(ledger, [...at, ...revised], view)
    return view
  }

  #changeLedger(): void {
    // An unlock or a code given for one ledger is no good for another.
    this.#unlocks.revoke(() => true)
    this.#invitations.clear()
    if (this.#held.isOpen) this.#audience.dismissUnpaired(this.ledger)
    this.#audience.tell({ type: 'ledger-changed' }, () => true)
  }

  readonly #inBackground = (work: Promise<unknown>): void => {
    work.catch(this.#options.report)
  }
}
