import { refuse } from '#core/base/refusal.ts'
import { holdsRealRounds } from '#db/audit-queries.ts'
import type { Ledger } from '#db/ledger.ts'
import { supervisorNames } from '#db/supervisors.ts'
import { DAY } from '../system/durations.ts'
import { SimulatedTable } from './simulated-table.ts'

export interface DemoOptions {
  readonly rounds: number
  readonly seed: number
  readonly now: number
  readonly progress: (fraction: number) => void
}

/** About 30,000 a year. */
const ROUNDS_A_SHIFT = 84
const SHIFTS_A_TRANSACTION = 5
/** Only the last days have drills, so that a large ledger takes no longer to make. */
const DAYS_OF_DRILLS = 10

/** Simulated play, a shift a day up to yesterday, keyed through the same commands as a real table. */
export function fillWithDemo(ledger: Ledger, { rounds, seed, now, progress }: DemoOptions): void {
  if (holdsRealRounds(ledger) || supervisorNames(ledger).length > 0)
    refuse('ledger.not-for-demo', { path: ledger.path })
  const shifts = Math.max(Math.ceil(rounds / ROUNDS_A_SHIFT), Math.min(rounds, 3))
  const firstDay = new Date(now).setHours(10, 0, 0, 0) - shifts * DAY
  const table = new SimulatedTable(ledger, seed)
  const dealtBy = (shift: number): number => Math.round((rounds * shift) / shifts)

  // A commit for each entry would take an hour at 300,000 rounds.
  for (let first = 0; first < shifts; first += SHIFTS_A_TRANSACTION) {
    ledger.transaction(() => {
      for (let shift = first; shift < Math.min(first + SHIFTS_A_TRANSACTION, shifts); shift++) {
        table.workShift(firstDay + shift * DAY, dealtBy(shift + 1) - dealtBy(shift))
        const daysAgo = shifts - 1 - shift
        if (daysAgo < DAYS_OF_DRILLS) table.drill(1 - daysAgo / DAYS_OF_DRILLS)
      }
    })
    progress(Math.min(1, (first + SHIFTS_A_TRANSACTION) / shifts))
  }
}
