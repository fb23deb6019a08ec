import { trayGain } from '#core/books/tray.ts'
import type { Currency } from '#core/money/format.ts'
import { type Total, total } from '#core/money/money.ts'
import type { Ledger } from '#db/ledger.ts'
import { readSettings } from '#db/settings.ts'
import { closeOf, shiftsSinceCount, trayFigures } from '#db/shifts.ts'

export interface TrayLeft {
  /** The last shift that closed with a count, and that count. */
  readonly shift: number
  readonly closing: Total
  /** What uncounted shifts have booked to the tray since. */
  readonly since: Total
}

export interface Handover extends TrayLeft {
  /** How much more the opening count found than was left. */
  readonly difference: Total
}

export function currencyOf(ledger: Ledger, shift: number): Currency {
  return readSettings(ledger, closeOf(ledger, shift)?.settingsId).currency
}

/** Null unless the last count before this shift was a closing one, with no change of unit since. */
export function trayLeftFor(ledger: Ledger, next: number): TrayLeft | null {
  const shifts = shiftsSinceCount(ledger, next)
  const [shift, ...uncounted] = shifts
  const currency = currencyOf(ledger, next)
  if (shift === undefined || shifts.some((each) => currencyOf(ledger, each) !== currency)) return null
  const closing = trayFigures(ledger, shift).counted
  if (closing === null) return null
  return { shift, closing, since: total(uncounted.map((each) => trayGain(trayFigures(ledger, each)))) }
}

export function handoverOf(ledger: Ledger, shift: number, opening: Total | null): Handover | null {
  if (opening === null) return null
  const left = trayLeftFor(ledger, shift)
  return left && { ...left, difference: total([opening], [left.closing, left.since]) }
}
