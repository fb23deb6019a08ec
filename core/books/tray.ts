import { z } from 'zod'
import { stakeSchema, type Total, total } from '../money/money.ts'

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

/** What a shift's bookings have added to the tray. */
export function trayGain({ moved, houseNet, mispaid }: TrayFigures): Total {
  return total([moved.fill, moved.return, houseNet, mispaid], [moved.credit, moved['buy-in']])
}

export function trayBooks(figures: TrayFigures): TrayBooks {
  const { opening, counted, moved } = figures
  const drop = total([moved['buy-in']], [moved.return])
  if (opening === null) return { drop, expected: null, variance: null, tableWin: null }
  const expected = total([opening, trayGain(figures)])
  if (counted === null) return { drop, expected, variance: null, tableWin: null }
  const tableWin = total([drop, counted, moved.credit], [opening, moved.fill])
  return { drop, expected, variance: total([counted], [expected]), tableWin }
}
