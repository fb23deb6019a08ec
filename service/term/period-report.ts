import type { Period } from '#core/base/period.ts'
import type { Currency } from '#core/money/format.ts'
import { type Total, total } from '#core/money/money.ts'
import type { Ledger } from '#db/ledger.ts'
import { betResults, type PeriodRow, resultsBy } from '#db/period-results.ts'
import { readSettings, settingsByUnit } from '#db/settings.ts'
import type { ResultRow } from '#db/shift-results.ts'
import { shiftsClosedIn } from '#db/shifts.ts'
import { type ShiftLine, shiftLine } from '../shifts/page.ts'
import { inOrderOfBets } from '../shifts/report.ts'
import { DAY } from '../system/durations.ts'

/** Amounts are never converted, so each unit has a report of its own. */
export interface UnitReport {
  readonly currency: Currency
  readonly all: PeriodRow
  /** Named as the tables are today. */
  readonly byTable: readonly (PeriodRow & { readonly table: number })[]
  /** By the host's calendar: days, or months in a long period. */
  readonly byDate: readonly PeriodRow[]
  readonly byDealer: readonly PeriodRow[]
  readonly byBet: readonly ResultRow[]
  readonly shifts: { readonly closed: number; readonly counted: number; readonly variance: Total }
  /** The shifts whose tray was over or short. */
  readonly variances: readonly ShiftLine[]
}

const MOST_DAYS = 62
const NOTHING = {
  name: null,
  count: 0,
  staked: '0',
  houseNet: '0',
  voids: 0,
  corrections: 0,
  mispays: 0,
} as const

export function periodReport(
  ledger: Ledger,
  { table, ...period }: Period & { table: number | null },
): UnitReport[] {
  const shifts = shiftsClosedIn(ledger, table, period).map((shift) => shiftLine(ledger, shift))
  return [...settingsByUnit(ledger)].flatMap(([currency, settingsIds]) => {
    const scope = { ...period, table, settingsIds }
    const [all = NOTHING] = resultsBy(ledger, 'all', scope)
    const closed = shifts.filter((shift) => shift.currency === currency)
    const counted = closed.flatMap(({ variance }) => variance ?? [])
    if (all.count + counted.length === 0) return []
    return {
      currency,
      all,
      byTable: resultsBy(ledger, 'table', scope).map((row) => ({
        ...row,
        table: Number(row.name),
        name: readSettings(ledger.at(Number(row.name))).tableName || null,
      })),
      byDate: resultsBy(ledger, period.until - period.from > MOST_DAYS * DAY ? 'month' : 'day', scope),
      byDealer: resultsBy(ledger, 'dealer', scope),
      byBet: inOrderOfBets(betResults(ledger, scope)),
      shifts: { closed: closed.length, counted: counted.length, variance: total(counted) },
      variances: closed.filter(({ variance }) => variance !== null && variance !== '0'),
    }
  })
}
