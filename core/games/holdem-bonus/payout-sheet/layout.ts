import { type Refusal, refuse } from '#core/base/refusal.ts'
import {
  type Cell,
  type Column,
  columnOf,
  COLUMNS,
  isBlank,
  plainText,
  REQUIRED_COLUMNS,
  type SeatRow,
  wordOf,
} from './columns.ts'

/** How far down the header may stand, below a title. */
export const HEADER_WITHIN = 50

export type Grid = readonly (readonly Cell[])[]

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly row: number
  readonly cells: SeatRow
  /** Totals or another label stand between it and the row above, so it cannot go on with that round. */
  readonly apart?: boolean
  /** Set where the row is wrong before any of its values is read. */
  readonly fault?: Refusal
}

/** Something that was passed over or assumed, and that the reader is told of. */
export type Remark =
  | { readonly kind: 'totals' | 'text' | 'header' | 'no-label'; readonly row: number }
  | { readonly kind: 'no-column'; readonly column: Column }
  | { readonly kind: 'tab' | 'other-tab'; readonly name: string }

/** The first row that names every required column, or else the one that names the most; and how many it names. */
export function findHeader(grid: Grid): { index: number; named: number } {
  const names = grid.slice(0, HEADER_WITHIN).map((cells) => new Set(cells.map(columnOf).filter(Boolean)))
  const counts = names.map(({ size }) => size)
  const whole = names.findIndex((each) => REQUIRED_COLUMNS.every((column) => each.has(column)))
  const index = whole >= 0 ? whole : counts.indexOf(Math.max(...counts))
  return { index, named: counts[index] ?? 0 }
}

/** Whether it has a whole header, and a seat. */
export function isPayoutSheet(grid: Grid): boolean {
  const { index } = findHeader(grid)
  const header = grid[index]?.map(columnOf) ?? []
  return (
    REQUIRED_COLUMNS.every((column) => header.includes(column)) &&
    grid.some((values) => isSeatRow(cellsUnder(header, values)))
  )
}

function cellsUnder(header: readonly (Column | undefined)[], values: readonly Cell[]): SeatRow {
  return Object.fromEntries(
    header.flatMap((column, place) => (column ? [[column, values[place] ?? '']] : [])),
  )
}

function readHeader(values: readonly Cell[], row: number | undefined): (Column | undefined)[] {
  const header = values.map(columnOf)
  const missing = REQUIRED_COLUMNS.filter((column) => !header.includes(column))
  if (missing.length > 0)
    refuse('bad-sheet.header', { columns: missing.join(', ') }, row ? { row } : undefined)
  const twice = header.find((column, place) => column && header.indexOf(column) < place)
  if (twice) refuse('bad-sheet.column-twice', {}, { row, column: twice })
  return header
}

/** Finds the seats' rows among whatever else a sheet holds. `commas` says that an unquoted 1,500 would split a cell. */
export function layOut(grid: Grid, commas: boolean): { rows: SheetRow[]; remarks: Remark[] } {
  const { index, named } = findHeader(grid)
  let names = grid[index] ?? []
  let header = readHeader(names, named > 1 ? index + 1 : undefined)
  const lacking = (): Column[] => COLUMNS.filter((column) => column !== 'rules' && !header.includes(column))
  const absent = new Set(lacking())
  const remarks: Remark[] = []
  const rows: SheetRow[] = []
  let apart = false
  const last = grid.findLastIndex((values) => !values.every(isBlank))
  for (let row = 1; row <= last + 1; row++) {
    const values = grid[row - 1] ?? []
    if (row === index + 1 || values.every(isBlank)) continue
    const cells = cellsUnder(header, values)
    // What stands above the header is a title, unless a sort has left seats there.
    if (row <= index && !isSeatRow(cells)) continue
    const kind = otherKind(values, cells)
    if (kind === 'header') {
      // A table pasted below another may have its columns in another order.
      names = values
      header = readHeader(names, row)
      for (const column of lacking()) absent.add(column)
    }
    const spills = commas && hasSpilt(values, header, names)
    if (kind) remarks.push({ kind, row })
    else
      rows.push({
        row,
        cells,
        apart,
        fault: spills ? { code: 'bad-sheet.extra-cells', values: {} } : undefined,
      })
    apart = kind !== undefined && (apart || kind === 'totals' || (kind === 'text' && !isBlank(cells.round)))
  }
  if (rows.length === 0) refuse('bad-sheet.no-rows')
  return {
    rows,
    remarks: [...[...absent].map((column): Remark => ({ kind: 'no-column', column })), ...remarks],
  }
}

/** Whether an unquoted 1,500 has made two cells of one. */
function hasSpilt(
  values: readonly Cell[],
  header: readonly (Column | undefined)[],
  names: readonly Cell[],
): boolean {
  if (!values.slice(header.length).every(isBlank)) return true
  // The last amount spills into a column that nothing reads, so only its shape shows it.
  const next = header.indexOf('paid') + 1
  const unexpected = values.length > header.length || isBlank(names[next])
  return (
    unexpected &&
    /\d$/.test(plainText(values[next - 1])) &&
    /^\d{2,3}(\.\d+)?\)?$/.test(plainText(values[next]))
  )
}

function isSeatRow({ seat, ante, flop, paid }: SeatRow): boolean {
  const hasFigure = (cell: Cell | undefined): boolean => /\d/.test(plainText(cell))
  return (
    !!wordOf(flop) || (/^[1-7]$/.test(plainText(seat)) && hasFigure(ante) && [flop, paid].some(hasFigure))
  )
}

// A spreadsheet's own subtotals are labelled "7 Total" or "7 集計".
const TOTAL = /(totals?|^sum|合計|小計|総計|集計|^計):?$/

function otherKind(values: readonly Cell[], cells: SeatRow): 'totals' | 'text' | 'header' | undefined {
  if (isSeatRow(cells)) return undefined
  const names = values.map(columnOf)
  if (names.includes('seat') && names.includes('ante')) return 'header'
  const isTotal = (cell: Cell | undefined): boolean => TOTAL.test(plainText(cell))
  const filled = COLUMNS.filter((column) => !isBlank(cells[column]) && !isTotal(cells[column]))
  if (filled.some((column) => ['cards', 'dealer', 'board'].includes(column))) return undefined
  if (isTotal(cells.round) || isTotal(cells.seat)) return 'totals'
  if (filled.includes('seat')) return undefined
  if (values.some(isTotal)) return 'totals'
  return filled.every((column) => column === 'round') ? 'text' : undefined
}
