import type { HandName } from '#core/cards/hand.ts'
import type { Money } from '#core/money/money.ts'
import type { BookedBet, Outcome } from '#core/round/booking.ts'
import type { Seat } from '#core/round/seat.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export interface StoredSeat {
  readonly seat: Seat
  readonly player: string | null
  readonly outcome: Outcome
  readonly cards: string
  readonly hand: HandName | null
  readonly line: string | null
  readonly net: Money
}

export type RevisionKind = 'correction' | 'reassignment'

/** One settlement of a round. The last three are null for the first. */
export interface Version {
  readonly id: number
  readonly version: number
  readonly at: number
  readonly shiftId: number
  readonly entryCount: number
  readonly dealer: string | null
  readonly houseNet: Money
  readonly seats: readonly StoredSeat[]
  readonly kind: RevisionKind | null
  readonly by: string | null
  readonly reason: string | null
}

export interface Note {
  readonly at: number
  readonly text: string
  /** 1 raises the round's flag, and 0 lowers it. */
  readonly flag: 0 | 1 | null
  readonly by: string | null
}

const dealerIn = (settlement: string): string => `ifnull((SELECT name FROM settlements AS dealt
  JOIN current_people ON current_people.id = dealt.dealer_id WHERE dealt.id = ${settlement}), '–')`

/** A correction's reason. A change of dealer stores the names of its day, so it is spelt again with today's. */
export const REASON = `iif(corrections.kind = 'reassignment',
  ${dealerIn('corrections.replaces_id')} || ' → ' || ${dealerIn('corrections.id')}, corrections.reason)`

export function seatsOf(ledger: Ledger, round: number, version: number): StoredSeat[] {
  return ledger.all(
    `SELECT seat, name AS player, outcome, cards, hand, line, net FROM seats LEFT JOIN current_people AS people ON people.id = player_id
     WHERE round_id = ? AND version = ? ORDER BY seat`,
    round,
    version,
  )
}

export function betsOf(ledger: Ledger, round: number, version: number): (BookedBet & { seat: Seat })[] {
  return ledger.all(
    'SELECT seat, bet, stake, result, net FROM bets WHERE round_id = ? AND version = ?',
    round,
    version,
  )
}

export function versionsOf(ledger: Ledger, round: number): Version[] {
  return ledger
    .all<Omit<Version, 'seats'>>(
      `SELECT settlements.id, version, at, shift_id AS shiftId, entry_count AS entryCount, name AS dealer,
         house_net AS houseNet, kind, signed_by AS by, ${REASON} AS reason
       FROM settlements LEFT JOIN corrections USING (id) LEFT JOIN current_people AS people ON people.id = dealer_id
       WHERE round_id = ? ORDER BY version`,
      round,
    )
    .map((version) => ({ ...version, seats: seatsOf(ledger, round, version.version) }))
}

export function addCorrection(
  ledger: Ledger,
  id: number,
  replaces: number,
  kind: RevisionKind,
  by: string,
  reason: string,
): void {
  addRecord(ledger, 'corrections', [replaces, kind, by, reason], id)
}

export function addNote(ledger: Ledger, round: number, { at, text, flag, by }: Note): void {
  addRecord(ledger, 'notes', [round, at, text, flag, by])
}

export function notesOf(ledger: Ledger, round: number): Note[] {
  return ledger.all('SELECT at, text, flag, signed_by AS by FROM notes WHERE round_id = ? ORDER BY id', round)
}
