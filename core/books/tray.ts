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
  /** Underpayments less overpayments, of those not made good. */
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

/** What a mispay leaves in the tray that the books do not expect. `due` and `paid` are the player's gain. */
export function trayEffect({ due, paid, madeGood }: { due: Money; paid: Money; madeGood: boolean }): Money {
  return madeGood ? ZERO : minus(due, paid)
}

/** A mispay that is still open keeps what was due at the time, since any correction after it moved its own chips. */
export function dueForMispay(
  earlier: Parameters<typeof trayEffect>[0] | undefined,
  dueNow: Money | undefined,
): Money | undefined {
  return earlier && trayEffect(earlier) !== 0 ? earlier.due : dueNow
}
