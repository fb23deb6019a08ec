import { type BookedMispay, trayChange } from '#core/books/tray.ts'
import type { Seat } from '#core/round/seat.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

/** A later record for the same bet replaces an earlier one: that is how a mispay is made good, or withdrawn. */
export interface Mispay extends BookedMispay {
  readonly round: number
  readonly seat: Seat
  readonly bet: string
  readonly at: number
  readonly by: string
}

export function isSameBet(one: Mispay, other: Pick<Mispay, 'round' | 'seat' | 'bet'>): boolean {
  return one.round === other.round && one.seat === other.seat && one.bet === other.bet
}

/** Those that no later one replaces. */
export function standingMispays(mispays: readonly Mispay[]): Mispay[] {
  return mispays.filter((each) => each === mispays.findLast((other) => isSameBet(other, each)))
}

export function mispaysOf(ledger: Ledger, of: 'round' | 'shift', id: number): Mispay[] {
  return ledger
    .all<Omit<Mispay, 'madeGood'> & { madeGood: number }>(
      `SELECT round_id AS round, seat, bet, due, paid, made_good AS madeGood, shift_id AS shiftId, at, signed_by AS by
       FROM mispays WHERE ${of}_id = ? ORDER BY id`,
      id,
    )
    .map((row) => ({ ...row, madeGood: row.madeGood === 1 }))
}

export function addMispay(ledger: Ledger, mispay: Mispay, cutInShift: number): void {
  const { round, seat, bet, due, paid, madeGood, shiftId, at, by } = mispay
  const earlier = mispaysOf(ledger, 'round', round).filter((each) => isSameBet(each, mispay))
  const change = trayChange(mispay, earlier, cutInShift)
  addRecord(ledger, 'mispays', [round, seat, bet, due, paid, Number(madeGood), change, shiftId, at, by])
}
