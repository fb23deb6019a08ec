import { attempt, refuse, Refused, type Result, unwrap } from '#core/base/refusal.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Lock, lockLedger } from '#db/lock.ts'
import { checkNotBackup } from './backups.ts'
import { openSound } from './open.ts'

/** A ledger up to this size is checked before anything is written to it. A larger one is checked in the background. */
const CHECKED_AT_ONCE = 8 * 1024 * 1024

/** The console's hold on its ledger file: which is open, and whether it may be written to. */
export class HeldLedger {
  /** The console's own ledger, which stays locked while another is shown. */
  readonly ownPath: string
  readonly #lock: Lock
  readonly #onChange: () => void
  #path: string
  #open: Result<Ledger>
  #busy = false

  /** Refuses a ledger that is in use or is not ours. One that is only damaged is held, so that it can be restored. */
  constructor(path: string, onChange: () => void) {
    checkNotBackup(path)
    this.#path = this.ownPath = path
    this.#onChange = onChange
    this.#lock = lockLedger(path)
    this.#open = open(path)
    if (!this.#open.ok && this.#open.refusal.code !== 'ledger.damaged') {
      this.#lock.release()
      throw new Refused(this.#open.refusal)
    }
  }

  get path(): string {
    return this.#path
  }

  get isSample(): boolean {
    return this.#path !== this.ownPath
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

  /** Keeps the table from writing while other work does. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    if (this.#busy) refuse('ledger.busy')
    this.#busy = true
    return work().finally(() => (this.#busy = false))
  }

  /** Stops writing to a ledger that has shown damage, and has the screens offer a backup. */
  giveUp(): void {
    if (this.isDamaged) return
    this.#closeLedger()
    this.#open = attempt(() => refuse('ledger.damaged', { path: this.#path }))
    this.#onChange()
  }

  /** Gives up unless the check passes, or another ledger has been opened meanwhile. */
  async giveUpUnless(check: Promise<boolean>): Promise<void> {
    const checked = this.#open
    if (!(await check) && this.#open === checked) this.giveUp()
  }

  /** No job may have the ledger open. `between` runs while nothing has. */
  reopen(path: string, between?: () => unknown): void {
    this.#closeLedger()
    try {
      between?.()
    } finally {
      this.#path = path
      this.#open = open(path)
      this.#onChange()
    }
  }

  close(): void {
    this.#closeLedger()
    this.#lock.release()
  }

  #closeLedger(): void {
    if (this.#open.ok) this.#open.value.close()
  }
}

function open(path: string): Result<Ledger> {
  return attempt(() => openSound(path, CHECKED_AT_ONCE))
}
