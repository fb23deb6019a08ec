import { refuse } from '#core/base/refusal.ts'
import { type Cell, cellAt, isUnreadable, type Line } from './cells.ts'
import { type Column, columnOf, COLUMNS, REQUIRED_COLUMNS, type SeatRow } from './columns.ts'

/** How far down the header may stand, below a title. */
const HEADER_WITHIN = 50

export interface Header {
  readonly line: Line
  /** Where each column that it names stands. */
  readonly places: ReadonlyMap<Column, number>
}

export function headerOf(line: Line): Header {
  const named = line.places.flatMap((place, index) => {
    const column = columnOf(line.cells[index])
    return column ? [[column, place] as const] : []
  })
  return { line, places: new Map(named) }
}

/** The first row that names every required column, or else the one that names the most. */
export function findHeader(lines: readonly Line[]): Header {
  const headers = lines
    .slice(0, HEADER_WITHIN)
    .filter(({ row }) => row <= HEADER_WITHIN)
    .map(headerOf)
  return (
    headers.find(isWhole) ??
    headers.sort((one, other) => other.places.size - one.places.size)[0] ??
    headerOf({ row: 1, cells: [], places: [] })
  )
}

function names({ places }: Header, column: Column): boolean {
  return places.has(column) || (column === 'paid' && places.has('main paid'))
}

export function isWhole(header: Header): boolean {
  return REQUIRED_COLUMNS.every((column) => names(header, column))
}

/** The columns that a sheet would be expected to have, and that this header does not name. */
export function absentFrom(header: Header): Column[] {
  return COLUMNS.filter((column) => column !== 'rules' && !names(header, column))
}

export function checkHeader(header: Header): Header {
  const { line, places } = header
  const { row } = line
  // It may be the name of the absent column, whose cells would then count as empty.
  const unreadable = absentFrom(header).length > 0 && line.cells.find(isUnreadable)
  if (unreadable) refuse(unreadable.code, unreadable.values, { row })
  const missing = REQUIRED_COLUMNS.filter((column) => !names(header, column))
  if (missing.length > 0)
    refuse('bad-sheet.header', { columns: missing.join(', ') }, places.size > 1 ? { row } : undefined)
  const columns = line.cells.map(columnOf)
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index)
  if (twice) refuse('bad-sheet.column-twice', {}, { row, column: twice })
  return header
}

export function cellsUnder({ places }: Header, line: Line): SeatRow {
  const cells: Partial<Record<Column, Cell>> = {}
  for (const [column, place] of places) cells[column] = cellAt(line, place)
  return cells
}
