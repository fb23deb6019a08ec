import type { Period } from '#core/base/period.ts'
import { MOVEMENT_KINDS, type MovementKind, type TrayCount, type TrayFigures } from '#core/books/tray.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import type { Money, Total } from '#core/money/money.ts'
import { addRecord, chainHead } from './chain.ts'
import type { Ledger } from './ledger.ts'
import { personId } from './people.ts'
import type { Source } from './rounds.ts'

export interface Shift {
  readonly id: number
  readonly table: number
  readonly openedAt: number
  readonly closedAt: number | null
  readonly source: Source
}

export interface Movement {
  readonly id: number
  readonly at: number
  readonly kind: MovementKind
  /** Below zero for the reversal of a mistake. */
  readonly amount: Money
  readonly player: string | null
  readonly by: string | null
  readonly reversed: 0 | 1
}

const SHIFTS =
  'SELECT id, table_id AS "table", opened_at AS openedAt, at AS closedAt, source FROM shifts LEFT JOIN shift_closes USING (id)'

export function addShift(ledger: Ledger, at: number, source: Source): number {
  return addRecord(ledger, 'shifts', [at, source, ledger.table])
}

export function readShift(ledger: Ledger, id: number): Shift | undefined {
  return ledger.get(`${SHIFTS} WHERE id = ?`, id)
}

/** Of one table, or of all. */
export function shiftsBefore(ledger: Ledger, table: number | null, before: number, limit: number): Shift[] {
  const where = table === null ? '' : 'table_id = :table AND'
  return ledger.all(`${SHIFTS} WHERE ${where} id < :before ORDER BY id DESC LIMIT ${limit}`, {
    table,
    before,
  })
}

/** Those that were closed in the period, at one table or at all. */
export function shiftsClosedIn(ledger: Ledger, table: number | null, { from, until }: Period): Shift[] {
  const where = 'at >= ? AND at < ? AND table_id = ifnull(?, table_id)'
  return ledger.all(`${SHIFTS} WHERE ${where} ORDER BY id`, from, until, table)
}

/** A later count of the same moment replaces an earlier one. */
export function addTrayCount(
  ledger: Ledger,
  shiftId: number,
  at: number,
  moment: 'opening' | 'closing',
  count: TrayCount,
): void {
  addRecord(ledger, 'tray_counts', [shiftId, at, moment, valueOfStacks(count), JSON.stringify(count)])
}

export function trayCountOf(
  ledger: Ledger,
  shiftId: number,
  moment: 'opening' | 'closing',
): TrayCount | null {
  const sql = 'SELECT chips FROM tray_counts WHERE shift_id = ? AND moment = ? ORDER BY id DESC LIMIT 1'
  return JSON.parse(ledger.column<string>(sql, shiftId, moment)[0] ?? 'null') as TrayCount | null
}

/** A count towards the close, made before the expected tray was shown. */
export interface BlindCount {
  readonly at: number
  readonly total: Money
  readonly chips: TrayCount
}

export function addBlindCount(ledger: Ledger, shiftId: number, at: number, count: TrayCount): void {
  addRecord(ledger, 'blind_counts', [shiftId, at, valueOfStacks(count), JSON.stringify(count)])
}

export function blindCountsOf(ledger: Ledger, shiftId: number): BlindCount[] {
  return ledger
    .all<Omit<BlindCount, 'chips'> & { chips: string }>(
      'SELECT at, total, chips FROM blind_counts WHERE shift_id = ? ORDER BY id',
      shiftId,
    )
    .map((row) => ({ ...row, chips: JSON.parse(row.chips) as TrayCount }))
}

/** The table's shifts before this one, back to the last in which the tray was counted, oldest first. */
export function shiftsSinceCount(ledger: Ledger, before: number): number[] {
  return ledger.column(
    `SELECT id FROM shifts WHERE table_id = :table AND source <> 'import' AND id < :before AND id >= (
       SELECT id FROM shifts WHERE table_id = :table AND id < :before
         AND EXISTS (SELECT 1 FROM tray_counts WHERE shift_id = shifts.id) ORDER BY id DESC LIMIT 1
     ) ORDER BY id`,
    { before, table: ledger.table },
  )
}

export function addMovement(
  ledger: Ledger,
  shiftId: number,
  movement: Omit<Movement, 'id' | 'reversed'>,
  reverses: number | null = null,
): void {
  const { at, kind, amount, player, by } = movement
  const [earlier] = ledger.column<number | null>(
    'SELECT player_id FROM chip_movements WHERE id = ?',
    reverses,
  )
  const playerId = personId(ledger, player, earlier)
  addRecord(ledger, 'chip_movements', [shiftId, at, kind, amount, playerId, by, reverses])
}

export function movementsOf(ledger: Ledger, shiftId: number): Movement[] {
  return ledger.all(
    `SELECT moved.id, at, kind, amount, name AS player, signed_by AS by,
       EXISTS (SELECT 1 FROM chip_movements WHERE reverses_id = moved.id) AS reversed
     FROM chip_movements AS moved LEFT JOIN current_people AS people ON people.id = player_id WHERE shift_id = ? ORDER BY moved.id`,
    shiftId,
  )
}

export function trayFigures(ledger: Ledger, shiftId: number): TrayFigures {
  const summed = (column: string, table: string, kind?: MovementKind): Total => {
    const sql = `SELECT CAST(sum(${column}) AS TEXT) FROM ${table} WHERE shift_id = ?${kind ? ` AND kind = '${kind}'` : ''}`
    return ledger.column<Total | null>(sql, shiftId)[0] ?? '0'
  }
  const counted = (moment: 'opening' | 'closing'): Total | null => {
    const count = trayCountOf(ledger, shiftId, moment)
    return count && `${BigInt(valueOfStacks(count))}`
  }
  const moved = MOVEMENT_KINDS.map((kind) => [kind, summed('amount', 'chip_movements', kind)])
  return {
    opening: counted('opening'),
    counted: counted('closing'),
    moved: Object.fromEntries(moved) as TrayFigures['moved'],
    houseNet: summed('house_change', 'settlements'),
    mispaid: summed('tray_change', 'mispays'),
  }
}

/** The figures are what the report said at the close, for the audit to work out again. */
export function addShiftClose(
  ledger: Ledger,
  shiftId: number,
  at: number,
  figures: TrayFigures,
  settingsId: number,
  note: string | null = null,
): void {
  addRecord(
    ledger,
    'shift_closes',
    [at, settingsId, JSON.stringify(figures), chainHead(ledger).sequence + 1, note],
    shiftId,
  )
}

export function closeOf(
  ledger: Ledger,
  shiftId: number,
): { settingsId: number; note: string | null; sequence: number; hash: string } | undefined {
  return ledger.get(
    `SELECT settings_id AS settingsId, note, sequence, lower(hex(hash)) AS hash
     FROM shift_closes JOIN chain ON sequence = chain_sequence WHERE id = ?`,
    shiftId,
  )
}

/** Whether chips have moved in a shift, which they do not for a change of dealer. */
export function hasBookings(ledger: Ledger, shiftId: number): boolean {
  const settled = "settlements LEFT JOIN corrections USING (id) WHERE kind IS NOT 'reassignment' AND"
  return [settled, 'chip_movements WHERE', 'mispays WHERE'].some((rows) =>
    ledger.get(`SELECT 1 FROM ${rows} shift_id = ?`, shiftId),
  )
}
