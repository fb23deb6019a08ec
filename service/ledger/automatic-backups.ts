import { type Refusal, Refused } from '#core/base/refusal.ts'
import { nextRoundNumber } from '#db/rounds.ts'
import type { Jobs } from '../jobs/jobs.ts'
import { DAY, HOUR } from '../system/durations.ts'
import { listBackups } from './backups.ts'
import type { HeldLedger } from './held-ledger.ts'

/** The backups that a console makes unasked: at the close of a shift, and once a day. */
export class AutomaticBackups {
  /** Why the last one failed, if it did. */
  problem: Refusal | null = null
  readonly #held: HeldLedger
  readonly #jobs: Jobs
  readonly #clock: () => number

  constructor(held: HeldLedger, jobs: Jobs, clock: () => number) {
    this.#held = held
    this.#jobs = jobs
    this.#clock = clock
  }

  async makeIfDue(): Promise<void> {
    const held = this.#held
    const latest = listBackups(held.path).find(({ kind }) => kind !== 'replaced')
    // An hour short of a day, because this is asked once an hour.
    const due = !latest || Math.abs(this.#clock() - latest.at) > DAY - HOUR
    if (due && !this.#jobs.isClosed && !held.isDamaged && nextRoundNumber(held.ledger) > 1) await this.make()
  }

  async make(): Promise<void> {
    if (this.#held.isSample) return
    try {
      await this.#jobs.run({ name: 'inner.back-up', input: this.#clock() })
      this.problem = null
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      this.problem = error.refusal
    }
  }
}
