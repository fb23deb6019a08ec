import { z } from 'zod'
import { minus, type Money, stakeSchema, type Total, total, ZERO } from '../money/money.ts'

export const MOVEMENT_KINDS = ['buy-in', 'return', 'fill', 'credit'] as const
export type MovementKind = (typeof MOVEMENT_KINDS)[number]

export function movesHouseChips(kind: MovementKind): boolean {
  return kind === 'fill' || kind === 'credit'
}

export const MAX_CHIP_COUNT = 50_000

export const trayCountSchema = z
  .array(z.strictObject({ value: stakeSchema, count: z.int().min(0).max(MAX_CHIP_COUNT) }))
  .max(10)
export type TrayCount = z.infer<typeof trayCountSchema>

export interface TrayFigures {
  /** Null where the tray was not counted. */
  readonly opening: Total | null
  readonly counted: Total | null
  readonly moved: Readonly<Record<MovementKind, Total>>
  readonly houseNet: Total
  /** Underpayments less overpayments, of those not made good; and the reverse for earlier shifts' that were. */
  readonly mispaid: Total
}

export interface TrayBooks {
  readonly drop: Total
  readonly expected: Total | null
  readonly variance: Total | null
  readonly tableWin: Total | null
}

export function trayBooks({ opening, counted, moved, houseNet, mispaid }: TrayFigures): TrayBooks {
  const drop = total([moved['buy-in']], [moved.return])
  if (opening === null) return { drop, expected: null, variance: null, tableWin: null }
  const expected = total([opening, moved.fill, houseNet, mispaid], [moved.credit, drop])
  if (counted === null) return { drop, expected, variance: null, tableWin: null }
  const tableWin = total([drop, counted, moved.credit], [opening, moved.fill])
  return { drop, expected, variance: total([counted], [expected]), tableWin }
}

export interface BookedMispay {
  /** These two are the player's gain. */
  readonly due: Money
  readonly paid: Money
  readonly madeGood: boolean
  readonly shiftId: number
}

/** What a mispay leaves in the tray that the books do not expect. */
export function trayEffect({ due, paid, madeGood }: BookedMispay): Money {
  return madeGood ? ZERO : minus(due, paid)
}

/**
 * What a record of a mispay changes in the expected tray of its shift, after the `earlier` records of
 * that bet. Chips that were cut in an earlier shift are already in the opening count, so only making
 * them good moves any.
 */
export function trayChange(
  mispay: BookedMispay,
  earlier: readonly BookedMispay[],
  cutInShift: number,
): Money {
  const last = earlier.at(-1)
  if (cutInShift === mispay.shiftId) return minus(trayEffect(mispay), last ? trayEffect(last) : ZERO)
  return minus(madeGoodIn(mispay.shiftId, [...earlier, mispay]), madeGoodIn(mispay.shiftId, earlier))
}

/** What making good has brought into this shift's tray, as a bet's records now stand. */
function madeGoodIn(shift: number, records: readonly BookedMispay[]): Money {
  const last = records.at(-1)
  if (!last?.madeGood) return ZERO
  // A record that only restates a mispay already made good moves no chips.
  const first =
    records.findLastIndex(({ madeGood, due, paid }) => !madeGood || paid === due || due !== last.due) + 1
  return records[first]?.shiftId === shift ? minus(last.paid, last.due) : ZERO
}

/** A mispay that is still open keeps what was due at the time, since any correction after it moved its own chips. */
export function dueForMispay(
  earlier: BookedMispay | undefined,
  dueNow: Money | undefined,
): Money | undefined {
  return earlier && trayEffect(earlier) !== 0 ? earlier.due : (dueNow ?? earlier?.due)
}
