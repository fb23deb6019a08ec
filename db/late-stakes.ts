import type { LateStake } from '#core/round/late-stakes.ts'
import type { Seat } from '#core/round/seat.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'
import type { Round } from './rounds.ts'

export interface StoredLateStake extends LateStake {
  /** Null for a round that was undone to its start, and cleared. */
  readonly round: number | null
  readonly shiftId: number
  readonly at: number
  readonly by: string | null
}

export function addLateStake(ledger: Ledger, late: StoredLateStake): void {
  const { round, shiftId, at, seat, bet, before, after, by } = late
  addRecord(ledger, 'late_stakes', [round, shiftId, at, seat, bet, before, after, by])
}

export function lateStakesOf(ledger: Ledger, of: 'round' | 'shift', id: number): StoredLateStake[] {
  return ledger.all(
    `SELECT round_id AS round, shift_id AS shiftId, at, seat, bet, was AS "before", became AS "after", signed_by AS by
     FROM late_stakes WHERE ${of}_id = ? ORDER BY id`,
    id,
  )
}

/** Who last allowed a late change to this seat's stakes. A cleared round's number is used again, so the time counts too. */
export function lateStakeSigner(ledger: Ledger, { number, startedAt }: Round, seat: Seat): string | null {
  const sql = `SELECT signed_by FROM activity WHERE kind = 'approved-late-stake' AND at >= ?
    AND details ->> 'round' = ? AND details ->> 'seat' = ? ORDER BY id DESC LIMIT 1`
  return ledger.column<string>(sql, startedAt, number, seat)[0] ?? null
}
