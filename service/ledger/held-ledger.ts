import fs from 'node:fs'
import { attempt, refuse, Refused, type Result, unwrap } from '#core/base/refusal.ts'
import { damageIn } from '#db/audit-queries.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Lock, lockLedger } from '#db/lock.ts'
import { checkNotBackup } from './backup-folder.ts'
import { type Mark, removeMark, writeMark } from './mark.ts'
import { isGone, noteLoss, openSound } from './open.ts'
import { Remembered } from './remembered.ts'
import { rescue } from './rescue.ts'
import { Watch } from './watch.ts'

/** A ledger up to this size is checked before anything is written to it. A larger one is checked in the background. */
const CHECKED_AT_ONCE = 8 * 1024 * 1024

interface Open {
  readonly ledger: Ledger
  /** The sample ledger has none. */
  readonly watch: Watch | undefined
}

/** The console's hold on its ledger file: which is open, and whether it may be written to. */
export class HeldLedger {
  /** The console's own ledger, which stays locked while another is shown. */
  readonly ownPath: string
  readonly remembered: Remembered
  readonly #onChange: () => void
  readonly #clock: () => number
  #lock: Lock | undefined
  #path: string
  #open: Result<Open>
  #busy = false
  #stranded = false

  /** Refuses a ledger that is in use or is not ours. One that is only damaged or missing is held, so that it can be restored. */
  constructor(path: string, onChange: () => void, clock: () => number = Date.now) {
    checkNotBackup(path)
    this.#path = this.ownPath = path
    this.#onChange = onChange
    this.#clock = clock
    this.remembered = new Remembered(path)
    // Locking makes the folder, which may only be on a disk that is not plugged in.
    if (!isGone(path, this.remembered)) this.#lock = lockLedger(path)
    this.#open = this.#openFile()
    if (
      !this.#open.ok &&
      !['ledger.damaged', 'ledger.gone', 'ledger.disturbed'].includes(this.#open.refusal.code)
    ) {
      this.#lock?.release()
      throw new Refused(this.#open.refusal)
    }
  }

  get path(): string {
    return this.#path
  }

  get isSample(): boolean {
    return this.#path !== this.ownPath
  }

  get isOpen(): boolean {
    return this.#open.ok
  }

  get ledger(): Ledger {
    return unwrap(this.#open).ledger
  }

  get ledgerToWrite(): Ledger {
    return this.#busy || this.#stranded ? refuse('ledger.busy') : this.ledger
  }

  /** Takes the lock afresh if the ledger is not open: its file may have gone with the folder. */
  lock(): void {
    if (this.#lock && this.isOpen) return
    this.#lock?.release()
    this.#lock = undefined
    this.#lock = lockLedger(this.ownPath)
  }

  /** Rescues a ledger whose file has been taken away or written over. Refuses while there is nowhere to put it. */
  look(): void {
    if (!this.#open.ok || this.#busy) return
    const { ledger, watch } = this.#open.value
    const disturbance = watch?.disturbance()
    if (!watch || !disturbance) return void (this.#stranded = false)
    const { secondFolder } = this.remembered.facts
    const rescued = attempt(() => rescue({ ledger, watch, disturbance, secondFolder, now: this.#clock() }))
    const told = this.#stranded && !rescued.ok
    this.#stranded = !rescued.ok
    if (rescued.ok) {
      this.remembered.change({ rescued: rescued.value })
      this.#open = attempt(() => this.#refuseAsLost())
    }
    if (!told) this.#onChange()
    unwrap(rescued)
  }

  /** The same between calls, where a rescue that has failed is not tried again and again. */
  glance(): void {
    if (!this.#stranded) attempt(() => this.look())
  }

  /** After each write of the console's own. */
  wrote(mark: Mark): void {
    if (!this.#open.ok || !this.#open.value.watch) return
    this.#open.value.watch.accept(mark.revision)
    writeMark(this.#path, mark)
  }

  /** Keeps the table from writing while other work does. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    if (this.#busy) refuse('ledger.busy')
    this.#busy = true
    return work().finally(() => (this.#busy = false))
  }

  /** Stops writing to a ledger that has shown damage, and has the screens offer a backup. */
  giveUp(): void {
    this.glance()
    if (!this.isOpen || this.#stranded) return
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
      this.#open = this.#openFile()
      this.#onChange()
    }
  }

  close(): void {
    attempt(() => this.look())
    this.#closeLedger()
    this.#open = attempt(() => refuse('cancelled'))
    this.#lock?.release()
  }

  #openFile(): Result<Open> {
    const [path, remembered] = [this.#path, this.remembered]
    return attempt(() => {
      if (this.isSample) return { ledger: openSound(path, CHECKED_AT_ONCE), watch: undefined }
      if (isGone(path, remembered) || remembered.facts.rescued !== null) this.#refuseAsLost()
      const ledger = openSound(path, CHECKED_AT_ONCE)
      // With every page in memory, it can be rescued even from a file that has been written over.
      if (fs.statSync(path).size <= CHECKED_AT_ONCE)
        attempt(() => ledger.transaction(() => damageIn(ledger, 'quick_check')))
      remembered.change()
      attempt(() => noteLoss(ledger, remembered, this.#clock))
      return { ledger, watch: new Watch(ledger) }
    })
  }

  #refuseAsLost(): never {
    const [path, rescued] = [this.#path, this.remembered.facts.rescued ?? '']
    refuse(fs.existsSync(path) ? 'ledger.disturbed' : 'ledger.gone', { path, rescued })
  }

  #closeLedger(): void {
    if (!this.#open.ok) return
    const { ledger, watch } = this.#open.value
    if (watch?.disturbance() === 'overwritten') ledger.closeWithoutWriting()
    else ledger.close()
    watch?.close()
    if (!fs.existsSync(`${ledger.path}-wal`)) removeMark(ledger.path)
  }
}
