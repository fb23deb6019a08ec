import fs from 'node:fs'
import path from 'node:path'
import { attempt, type Refusal, refuse, Refused, type Result, unwrap } from '#core/base/refusal.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Lock, lockLedger } from '#db/lock.ts'
import { nextRoundNumber } from '#db/rounds.ts'
import { changeSetup, readTableState } from '#db/table-state.ts'
import { Exchange } from '../files/exchange.ts'
import { WorkerPool } from '../jobs/pool.ts'
import type { Request, ServiceEvent } from '../protocol.ts'
import { DAY, HOUR } from '../system/durations.ts'
import { SAMPLE_NAME } from '../system/paths.ts'
import { checkNotBackup, listBackups } from './backups.ts'
import { openSound } from './open.ts'
import { finishRestore } from './restore.ts'

/** A ledger up to this size is checked before anything is written to it. A larger one is checked in the background. */
const CHECKED_AT_ONCE = 8 * 1024 * 1024

/** The console's hold on its ledger file: which is open, whether it is sound, and its backups. */
export class House {
  readonly exchange: Exchange
  /** Why the last automatic backup failed, if it did. */
  backupProblem: Refusal | null = null
  readonly #ownPath: string
  readonly #lock: Lock
  readonly #workers = new WorkerPool()
  readonly #clock: () => number
  readonly #tell: (event: ServiceEvent) => void
  #path: string
  #open: Result<Ledger>
  #busy = false
  #closed = false

  /** Refuses a ledger that is in use or is not ours. One that is only damaged is held, so that it can be restored. */
  constructor(ledgerPath: string, clock: () => number, tell: (event: ServiceEvent) => void) {
    checkNotBackup(ledgerPath)
    this.#path = this.#ownPath = ledgerPath
    this.#clock = clock
    this.#tell = tell
    this.#lock = lockLedger(ledgerPath)
    this.#open = open(ledgerPath)
    if (!this.#open.ok && this.#open.refusal.code !== 'ledger.damaged') {
      this.#lock.release()
      throw new Refused(this.#open.refusal)
    }
    this.exchange = new Exchange()
  }

  get path(): string {
    return this.#path
  }

  get isSample(): boolean {
    return this.#path !== this.#ownPath
  }

  get isDamaged(): boolean {
    return !this.#open.ok
  }

  get ledger(): Ledger {
    return unwrap(this.#open)
  }

  get ledgerToWrite(): Ledger {
    return this.#busy ? refuse('ledger.busy') : this.ledger
  }

  async runJob<T>(request: Request, by: string | null = null): Promise<T> {
    // A thread started now would never be stopped, and would keep the process alive.
    if (this.#closed) refuse('cancelled')
    const { id = '' } = request
    const assignment = {
      ledgerPath: this.#path,
      folder: this.exchange.folder,
      request,
      by,
      now: this.#clock(),
    }
    return unwrap(
      await this.#workers.run(assignment, (fraction) => this.#tell({ type: 'progress', id, fraction })),
    ) as T
  }

  /** Keeps the table from writing while other work does. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    if (this.#busy) refuse('ledger.busy')
    this.#busy = true
    return work().finally(() => (this.#busy = false))
  }

  cancel(id: string): void {
    this.#workers.cancel(id)
  }

  /** Stops writing to a ledger that has shown damage, and has the screens offer a backup. */
  giveUp(): void {
    if (this.isDamaged) return
    this.#closeLedger()
    this.#open = attempt(() => refuse('ledger.damaged', { path: this.#path }))
    this.#tell({ type: 'ledger-changed' })
  }

  async checkSoundness(): Promise<void> {
    const checked = this.#open
    const sound = await this.runJob<boolean>({ name: 'inner.is-sound' })
    if (!sound && this.#open === checked) this.giveUp()
  }

  async backUpIfDue(): Promise<void> {
    const latest = listBackups(this.#path).find(({ kind }) => kind !== 'replaced')
    // An hour short of a day, because this is asked once an hour.
    const due = !latest || Math.abs(this.#clock() - latest.at) > DAY - HOUR
    if (due && !this.#closed && !this.isDamaged && nextRoundNumber(this.ledger) > 1) await this.backUp()
  }

  async backUp(): Promise<void> {
    if (this.isSample) return
    try {
      await this.runJob({ name: 'inner.back-up', input: this.#clock() })
      this.backupProblem = null
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      this.backupProblem = error.refusal
    }
  }

  restore(copy: unknown, by: string | null, id: string | undefined): Promise<void> {
    return this.exclusively(async () => {
      const rounds = await this.runJob<number>({ name: 'inner.stage-restore', input: copy, id })
      await this.#reopen(this.#path, () => finishRestore(this.#path, this.#clock(), by, rounds))
    })
  }

  /** Switches to a separate ledger of simulated play, made afresh, or back. The real one stays locked meanwhile. */
  showSample(sample: boolean, id: string | undefined): Promise<void> {
    return this.exclusively(async () => {
      if (sample === this.isSample) return
      const { language, fourColours } = readTableState(this.ledger).setup
      const file = path.join(fs.mkdtempSync(this.exchange.pathOf('sample-')), SAMPLE_NAME)
      if (sample) await this.runJob({ name: 'inner.make-sample', input: file, id })
      await this.#reopen(sample ? file : this.#ownPath)
      if (sample) this.ledger.transaction(() => changeSetup(this.ledger, { language, fourColours }))
    })
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#workers.stop()
    this.#closeLedger()
    this.#lock.release()
    this.exchange.remove()
  }

  async #reopen(file: string, between?: () => unknown): Promise<void> {
    await this.#workers.stop()
    this.#closeLedger()
    try {
      between?.()
    } finally {
      this.#path = file
      this.#open = open(file)
      this.#tell({ type: 'ledger-changed' })
    }
  }

  #closeLedger(): void {
    if (this.#open.ok) this.#open.value.close()
  }
}

function open(file: string): Result<Ledger> {
  return attempt(() => openSound(file, CHECKED_AT_ONCE))
}
