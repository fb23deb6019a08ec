import { known } from '#core/base/invariant.ts'
import { attempt, locate, type Refusal, refuse, unwrap, within } from '#core/base/refusal.ts'
import { minus, type Money } from '#core/money/money.ts'
import { decimalMarkOf } from '#core/money/written.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Rules } from '../play/rules.ts'
import { checkRound, type Due } from './check-round.ts'
import { plainText } from './columns.ts'
import { type Grid, layOut, type Remark, type SheetRow } from './layout.ts'
import { type AmountReader, amountReader, seatIn } from './seat-row.ts'
import { withoutTotals } from './totals.ts'

export const MAX_SHEET_ROWS = 1_048_576
export const MAX_SHEET_BYTES = 400 * 1024 * 1024

export interface Spreadsheet {
  readonly grid: Grid
  /** Null for a workbook. */
  readonly delimiter: string | null
}

export type CheckedRow = {
  readonly row: number
  readonly round: string
  readonly seat?: Seat
  readonly paid?: Money
} & (
  | { readonly due: Due; readonly difference: Money; readonly refusal?: undefined }
  | { readonly refusal: Refusal; readonly due?: undefined; readonly difference?: undefined }
)

export interface Verification {
  readonly checked: number
  readonly wrong: number
  readonly unreadable: number
  /** In the sheet's order. */
  readonly rows: readonly CheckedRow[]
  readonly remarks: readonly Remark[]
}

export function verifySheet(
  { grid, delimiter }: Spreadsheet,
  rules: Rules,
  progress?: (fraction: number) => void,
): Verification {
  const { rows: found, remarks } = layOut(grid, delimiter === ',')
  const amountOf = amountReaderFor(found, delimiter)
  const all = withoutTotals(found, amountOf, remarks)
  const rows: CheckedRow[] = []
  for (const { label, rows: members } of roundsIn(all, remarks)) {
    const dues = checkRound(members, rules, amountOf)
    members.forEach(({ row, cells }, index) => {
      const paid = attempt(() => within({ row, column: 'paid' }, () => paidIn(cells.paid, amountOf)))
      const place = { row, round: label, seat: seatIn(cells), paid: paid.ok ? paid.value : undefined }
      const result = attempt(() => {
        const due = unwrap(known(dues[index]))
        return { due, difference: minus(unwrap(paid), due.seat.net) }
      })
      rows.push(
        result.ok
          ? { ...place, ...result.value }
          : { ...place, refusal: locate(result.refusal, label ? { round: label } : {}) },
      )
    })
    progress?.(rows.length / all.length)
  }
  const unreadable = rows.filter((row) => row.refusal).length
  return {
    checked: rows.length - unreadable,
    wrong: rows.filter((row) => row.difference).length,
    unreadable,
    rows,
    remarks,
  }
}

/** The rows that need someone's eye first: those paid wrongly, then those that could not be read. */
export function troubleFirst(rows: readonly CheckedRow[]): CheckedRow[] {
  const urgency = (row: CheckedRow): number => (row.difference ? 0 : row.refusal ? 1 : 2)
  return rows.toSorted((one, other) => urgency(one) - urgency(other))
}

function paidIn(cell: SheetRow['cells']['paid'], amountOf: AmountReader): Money {
  if (plainText(cell) === '') refuse('bad-sheet.no-paid')
  // Accounting formats show zero as a dash.
  return amountOf(/^[$¥€£]?[-−–—]$/.test(plainText(cell)) ? 0 : cell)
}

/** Runs of rows with one label. An empty label, as merged cells leave, goes on with the round above. */
function roundsIn(rows: readonly SheetRow[], remarks: Remark[]): { label: string; rows: SheetRow[] }[] {
  const rounds: { label: string; rows: SheetRow[] }[] = []
  for (const row of rows) {
    const label = String(row.cells.round ?? '')
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim()
    const current = label || !row.apart ? rounds.at(-1) : undefined
    if (!label && current?.label) remarks.push({ kind: 'no-label', row: row.row })
    if (current?.label && (!label || label === current.label)) current.rows.push(row)
    else
      rounds.push({
        label,
        rows: [
          label
            ? row
            : { ...row, fault: { code: 'bad-sheet.no-label', values: {}, at: { column: 'round' } } },
        ],
      })
  }
  return rounds
}

/** Lets the sheet's other amounts say how 1.500 is meant. */
function amountReaderFor(rows: readonly SheetRow[], delimiter: string | null): AmountReader {
  const proofs = new Set<ReturnType<typeof decimalMarkOf>>()
  for (const { cells } of rows) {
    for (const cell of [cells.ante, cells.bonus, cells.flop, cells.turn, cells.river, cells.paid]) {
      if (typeof cell === 'string' && /[.,．，]/.test(cell)) proofs.add(decimalMarkOf(cell))
    }
  }
  proofs.delete(undefined)
  const [mark] = proofs.size === 1 ? proofs : []
  // Only a sheet with semicolons comes from a program that would itself write 1,500 for one and a half.
  return amountReader((text) => (text.includes(',') && delimiter !== ';' ? undefined : mark))
}
