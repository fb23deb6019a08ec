import type { BookedMispay } from '#core/books/mispays.ts'
import type { Money } from '#core/money/money.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export interface Mispay extends BookedMispay {
  readonly round: number
  readonly by: string
}

export function mispaysWhere(
  ledger: Ledger,
  condition: string,
  ...values: (number | { shift: number })[]
): Mispay[] {
  return ledger
    .all<Omit<Mispay, 'madeGood'> & { madeGood: number }>(
      `SELECT round_id AS round, seat, bet, due, paid, made_good AS madeGood, shift_id AS shiftId, at, signed_by AS by,
         cut_version AS cut, restated_version AS restatedBy
       FROM mispays WHERE ${condition} ORDER BY id`,
      ...values,
    )
    .map((row) => ({ ...row, madeGood: row.madeGood === 1 }))
}

export function mispaysOfRound(ledger: Ledger, round: number): Mispay[] {
  return mispaysWhere(ledger, 'round_id = ?', round)
}

/** The last record of each bet, in one shift or in the whole ledger. */
export function latestMispays(ledger: Ledger, shift?: number): Mispay[] {
  const last = (where: string): string =>
    `id IN (SELECT max(id) FROM mispays WHERE ${where} GROUP BY round_id, seat, bet)`
  return shift === undefined
    ? mispaysWhere(ledger, last('1'))
    : mispaysWhere(ledger, last('shift_id = ?'), shift)
}

export function addMispay(ledger: Ledger, mispay: Mispay, trayChange: Money): void {
  const { round, seat, bet, due, paid, madeGood, shiftId, at, by, cut, restatedBy } = mispay
  addRecord(ledger, 'mispays', [
    ...[round, seat, bet, due, paid, Number(madeGood), trayChange, shiftId, at, by],
    ...[cut, restatedBy],
  ])
}
