import { type Refusal, refuse } from '#core/base/refusal.ts'
import { type Cell, cellAt, isBlank, isUnreadable, type Line, textOf, wordOf } from './cells.ts'
import { type Column, columnOf, EVERY_COLUMN, PART_COLUMNS, type SeatRow } from './columns.ts'
import { absentFrom, cellsUnder, checkHeader, findHeader, type Header, headerOf, isWhole } from './header.ts'

/** A header that names this many columns was meant for a payout sheet, whatever it lacks. A summary names fewer. */
const MOST_COLUMNS = 7

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly row: number
  readonly cells: SeatRow
  /** Totals or another label stand between it and the row above, so it cannot go on with that round. */
  readonly apart?: boolean
  /** Set where the row is wrong before any of its values is read. */
  readonly fault?: Refusal
}

export interface LaidRow extends SheetRow {
  readonly header: Header
}

/** Something that was passed over or assumed, and that the reader is told of. */
export type Remark = { readonly tab?: string } & (
  | { readonly kind: 'totals' | 'text' | 'header' | 'no-label'; readonly row: number }
  | { readonly kind: 'no-column'; readonly column: Column }
  | { readonly kind: 'tab' | 'other-tab' | 'hidden-tab'; readonly name: string }
)

/** Whether it has a payout sheet's header and a seat, even if neither can be read. */
export function isPayoutSheet(lines: readonly Line[]): boolean {
  const header = findHeader(lines)
  const isSeat = (cells: SeatRow): boolean =>
    isSeatRow(cells) || (!isBlank(cells.seat) && [cells.ante, cells.flop].some(isUnreadable))
  return (
    (isWhole(header) || header.places.size >= MOST_COLUMNS) &&
    lines.some((line) => isSeat(cellsUnder(header, line)))
  )
}

/** Finds the seats' rows among whatever else a sheet holds. `commas` says that an unquoted 1,500 would split a cell. */
export function layOut(lines: readonly Line[], commas: boolean): { rows: LaidRow[]; remarks: Remark[] } {
  let header = checkHeader(findHeader(lines))
  const top = header.line.row
  const absent = new Set(absentFrom(header))
  const remarks: Remark[] = []
  const rows: LaidRow[] = []
  let apart = false
  for (const line of lines) {
    const { row } = line
    if (row === top || line.cells.every(isBlank)) continue
    const cells = cellsUnder(header, line)
    // What stands above the header is a title, unless a sort has left seats there.
    if (row < top && !isSeatRow(cells)) continue
    const kind = otherKind(line.cells, cells)
    if (kind === 'header') {
      // A table pasted below another may have its columns in another order.
      header = checkHeader(headerOf(line))
      for (const column of absentFrom(header)) absent.add(column)
    }
    if (kind) remarks.push({ kind, row })
    else rows.push({ row, cells, header, apart, fault: commas && hasSpilt(line, header) ? SPILT : undefined })
    apart = kind !== undefined && (apart || kind === 'totals' || (kind === 'text' && !isBlank(cells.round)))
  }
  if (rows.length === 0) refuse('bad-sheet.no-rows')
  return {
    rows,
    remarks: [...[...absent].map((column): Remark => ({ kind: 'no-column', column })), ...remarks],
  }
}

const PAID = ['paid', ...PART_COLUMNS] as const
const SPILT: Refusal = { code: 'bad-sheet.extra-cells', values: {} }

/** Whether an unquoted 1,500 has made two cells of one. */
function hasSpilt(line: Line, header: Header): boolean {
  const { width = 0 } = header.line
  if (line.places.some((place, index) => place >= width && !isBlank(line.cells[index]))) return true
  // The last amount spills into a column that nothing reads, so only its shape shows it.
  const next = Math.max(...PAID.map((column) => header.places.get(column) ?? 0)) + 1
  const unexpected = (line.width ?? 0) > width || isBlank(cellAt(header.line, next))
  return (
    unexpected &&
    /\d$/.test(textOf(cellAt(line, next - 1))) &&
    /^\d{2,3}(\.\d+)?\)?$/.test(textOf(cellAt(line, next)))
  )
}

function isSeatRow({ seat, ante, flop, 'main paid': main, paid = main }: SeatRow): boolean {
  const hasFigure = (cell: Cell | undefined): boolean => /\d/.test(textOf(cell))
  return !!wordOf(flop) || (/^[1-7]$/.test(textOf(seat)) && hasFigure(ante) && [flop, paid].some(hasFigure))
}

// A spreadsheet's own subtotals are labelled "7 Total" or "7 集計".
const TOTAL = /(totals?|^sum|合計|小計|総計|集計|^計):?$/

function otherKind(values: readonly Cell[], cells: SeatRow): 'totals' | 'text' | 'header' | undefined {
  if (isSeatRow(cells)) return undefined
  const names = values.map(columnOf)
  if (names.includes('seat') && names.includes('ante')) return 'header'
  const isTotal = (cell: Cell | undefined): boolean => TOTAL.test(textOf(cell))
  const filled = EVERY_COLUMN.filter((column) => !isBlank(cells[column]) && !isTotal(cells[column]))
  if (filled.some((column) => ['cards', 'dealer', 'board'].includes(column))) return undefined
  if (isTotal(cells.round) || isTotal(cells.seat)) return 'totals'
  if (filled.includes('seat')) return undefined
  if (values.some(isTotal)) return 'totals'
  return filled.every((column) => column === 'round') ? 'text' : undefined
}
