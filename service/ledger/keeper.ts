import fs from 'node:fs'
import { type Refusal, Refused } from '#core/base/refusal.ts'
import type { Audit, Finding } from '#core/books/findings.ts'
import { nextRoundNumber } from '#db/rounds.ts'
import type { Jobs } from '../jobs/jobs.ts'
import { DAY, HOUR } from '../system/durations.ts'
import { backupName, listBackups } from './backup-folder.ts'
import type { HeldLedger } from './held-ledger.ts'
import type { Loss } from './mark.ts'
import type { Facts } from './remembered.ts'
import { type Backup, Shelf } from './shelf.ts'

export interface Health {
  /** What the last audit of the ledger found wrong. */
  readonly flaw: Finding | null
  /** Entries that were saved and have gone missing, until someone has seen that. */
  readonly loss: Loss | null
  /** Why the last automatic backup failed, beside the ledger and in the second folder. */
  readonly backupProblem: Refusal | null
  readonly secondProblem: Refusal | null
}

export interface KeeperSurroundings {
  readonly held: HeldLedger
  readonly jobs: Jobs
  readonly clock: () => number
  /** The health or the list of backups may have changed. */
  readonly onChange: () => void
}

/** Keeps the ledger safe unasked: backs it up, audits each copy, and prunes only behind one that has passed. */
export class Keeper {
  readonly shelf: Shelf
  readonly #around: KeeperSurroundings
  #backupProblem: Refusal | null = null
  #secondProblem: Refusal | null = null
  #checking: Promise<void> = Promise.resolve()

  constructor(around: KeeperSurroundings) {
    this.#around = around
    this.shelf = new Shelf(around.held)
  }

  get health(): Health {
    const { isSample, remembered } = this.#around.held
    const { flaw, loss } = isSample ? { flaw: null, loss: null } : remembered.facts
    return { flaw, loss, backupProblem: this.#backupProblem, secondProblem: this.#secondProblem }
  }

  /** Takes the verdict of an audit of the ledger as it now is. A head that does not match may only be mistyped. */
  judge(finding: Finding | null): void {
    if (finding?.cause !== 'head') this.remember({ flaw: finding })
  }

  remember(changes: Partial<Facts>): void {
    const { held, onChange } = this.#around
    if (!held.isSample) held.remembered.change(changes)
    onChange()
  }

  /** Once an hour: makes any backup that is due, and audits those that are unchecked. */
  async doRounds(): Promise<void> {
    const { held, jobs, clock } = this.#around
    if (jobs.isClosed || !held.isOpen || held.isSample) return
    const latest = this.shelf
      .list()
      .find(({ kind, second, otherLedger }) => kind === 'automatic' && !second && !otherLedger)
    // An hour short of a day, because this is asked once an hour.
    const due = !latest || Math.abs(clock() - latest.at) > DAY - HOUR
    await this.backUp(due && nextRoundNumber(held.ledger) > 1)
  }

  /** After a backup on demand. The second folder, and a failure that is showing, each want an automatic one. */
  async followUp(): Promise<void> {
    await (this.#backupProblem || this.shelf.secondFolder ? this.backUp() : this.checkCopies())
  }

  /** Without `afresh`, it only brings the second folder up to date. */
  async backUp(afresh = true): Promise<void> {
    const { held, jobs, clock } = this.#around
    if (held.isSample) return
    const at = clock()
    if (afresh) held.remembered.change({ newest: backupName('automatic', at) })
    const input = { at, afresh, newest: held.remembered.facts.newest, folder: this.shelf.secondFolder }
    // One job makes both copies, so that a console that is closed straight after its shift still leaves both.
    const problem = await refusalFrom(async () => {
      this.#secondProblem = await jobs.run<Refusal | null>({ name: 'inner.back-up', input })
    })
    if (afresh && problem?.code !== 'cancelled') this.#backupProblem = problem
    if (problem?.code === 'ledger.damaged') this.judge({ cause: 'damaged', detail: 'quick_check' })
    await this.checkCopies()
  }

  /** One at a time, newest first. */
  checkCopies(): Promise<void> {
    this.#around.onChange()
    const checked = this.#checking.then(async () => {
      const problem = await refusalFrom(() => this.#checkAll())
      if (!problem || problem.code === 'cancelled') return
      this.#backupProblem = problem
      this.#around.onChange()
    })
    this.#checking = checked.catch(() => undefined)
    return checked
  }

  /** Whether a copy passes the audit. */
  async check({ path }: Backup, id?: string): Promise<boolean> {
    const good = await this.#around.jobs.run<boolean>({ name: 'inner.check-copy', input: path, id })
    this.note(path, good)
    return good
  }

  note(copy: string, good: boolean): void {
    // A stick may have been taken out meanwhile.
    if (fs.existsSync(copy)) this.shelf.note(copy, good)
    this.#around.onChange()
  }

  async #checkAll(): Promise<void> {
    const { held, jobs } = this.#around
    const tried = new Set<string>()
    while (!jobs.isClosed && !held.isSample) {
      const backup = this.shelf.list().find(({ check, path }) => check === 'unchecked' && !tried.has(path))
      if (!backup) return this.#prune()
      tried.add(backup.path)
      if (!(await this.check(backup)) && this.#isLatest(backup)) await this.#blame(backup)
    }
  }

  #isLatest({ name, kind }: Backup): boolean {
    const { held } = this.#around
    const latest = listBackups(held.path).find((each) => each.kind === kind)
    return (
      held.isOpen &&
      (kind === 'automatic' || kind === 'manual') &&
      [latest?.name, held.remembered.facts.newest].includes(name)
    )
  }

  /** A new copy has failed: is that the ledger's fault, or the copy's alone? */
  async #blame(backup: Backup): Promise<void> {
    if (this.health.flaw) return
    const { finding } = await this.#around.jobs.run<Audit>({ name: 'inner.audit', input: null })
    const problem: Refusal = { code: 'ledger.spoilt-copy', values: { path: backup.path } }
    if (finding) this.judge(finding)
    else if (backup.second) this.#secondProblem = problem
    else this.#backupProblem = problem
    this.#around.onChange()
  }

  async #prune(): Promise<void> {
    const { held, jobs, onChange } = this.#around
    const backups = this.shelf.list()
    const flawed = backups.filter(({ check }) => check === 'flawed').map(({ path }) => path)
    for (const { name, check, path } of backups)
      if (name === held.remembered.facts.newest && check === 'good')
        await jobs.run({ name: 'inner.prune', input: { good: path, flawed } })
    onChange()
  }
}

async function refusalFrom(work: () => Promise<unknown>): Promise<Refusal | null> {
  try {
    await work()
    return null
  } catch (error) {
    if (error instanceof Refused) return error.refusal
    throw error
  }
}
