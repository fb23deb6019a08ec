import { refuse } from '#core/base/refusal.ts'
import { holdsRealRounds } from '#db/audit-queries.ts'
import type { Ledger } from '#db/ledger.ts'
import { supervisorNames } from '#db/supervisors.ts'
import { addTable, everyTable } from '#db/tables.ts'
import { DAY } from '../system/durations.ts'
import { SimulatedTable } from './simulated-table.ts'

export interface DemoOptions {
  readonly rounds: number
  readonly tables?: number
  readonly seed: number
  readonly now: number
  readonly progress: (fraction: number) => void
}

/** About 30,000 a year. */
const ROUNDS_A_SHIFT = 84
const SHIFTS_A_TRANSACTION = 5
/** Only the last days have drills, so that a large ledger takes no longer to make. */
const DAYS_OF_DRILLS = 10

/** Simulated play, a shift a day at each table up to yesterday, keyed through the same commands as a real table. */
export function fillWithDemo(ledger: Ledger, { rounds, tables = 1, seed, now, progress }: DemoOptions): void {
  if (holdsRealRounds(ledger) || supervisorNames(ledger).length > 0)
    refuse('ledger.not-for-demo', { path: ledger.path })
  const most = Math.ceil(rounds / tables)
  const days = Math.max(Math.ceil(most / ROUNDS_A_SHIFT), Math.min(most, 3))
  const firstDay = new Date(now).setHours(10, 0, 0, 0) - days * DAY
  const school = ledger.transaction(() => {
    while (everyTable(ledger).length < tables) addTable(ledger, 'holdem-bonus')
    return everyTable(ledger).slice(0, tables)
  })
  const simulated = school.map((each, index) => ({
    table: new SimulatedTable(each, seed + 1000 * index),
    share: Math.floor((rounds + tables - 1 - index) / tables),
  }))

  // A commit for each entry would take an hour at 300,000 rounds.
  const atOnce = Math.max(1, Math.floor(SHIFTS_A_TRANSACTION / tables))
  for (let first = 0; first < days; first += atOnce) {
    ledger.transaction(() => {
      for (let day = first; day < Math.min(first + atOnce, days); day++) {
        for (const { table, share } of simulated) {
          const dealtBy = (end: number): number => Math.round((share * end) / days)
          table.workShift(firstDay + day * DAY, dealtBy(day + 1) - dealtBy(day))
        }
        const daysAgo = days - 1 - day
        if (daysAgo < DAYS_OF_DRILLS) simulated[0]?.table.drill(1 - daysAgo / DAYS_OF_DRILLS)
      }
    })
    progress(Math.min(1, (first + atOnce) / days))
  }
}
