import { trayBooks } from '#core/books/tray.ts'
import type { Currency } from '#core/money/format.ts'
import type { Total } from '#core/money/money.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Shift, shiftsBefore, trayFigures } from '#db/shifts.ts'
import { currencyOf, type Handover, handoverOf } from './handover.ts'

export interface ShiftLine extends Shift {
  readonly currency: Currency
  readonly houseNet: Total
  readonly variance: Total | null
  readonly handover: Handover | null
}

export function shiftLine(anywhere: Ledger, shift: Shift): ShiftLine {
  const ledger = anywhere.at(shift.table)
  const figures = trayFigures(ledger, shift.id)
  return {
    ...shift,
    currency: currencyOf(ledger, shift.id),
    houseNet: figures.houseNet,
    variance: trayBooks(figures).variance,
    handover: handoverOf(ledger, shift.id, figures.opening),
  }
}

export function shiftPage(ledger: Ledger, table: number | null, before: number | null): ShiftLine[] {
  return shiftsBefore(ledger, table, before ?? Number.MAX_SAFE_INTEGER, 50).map((shift) =>
    shiftLine(ledger, shift),
  )
}
