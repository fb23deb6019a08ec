import { refuse } from '#core/base/refusal.ts'
import { cellAt, isUnreadable, type Line } from '#core/games/holdem-bonus/payout-sheet/cells.ts'
import type { Area, Merge } from '#core/games/holdem-bonus/payout-sheet/merges.ts'
import { MAX_SHEET_ROWS } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import type { Attributes, XmlReader } from '../files/office-package.ts'
import { Lines } from './lines.ts'
import { type Book, cellOf, isStringText, type StoredCell } from './workbook-cell.ts'

/** Reads one tab's XML. A row or a cell that does not say where it is follows the one before. */
export class WorksheetReader implements XmlReader {
  readonly #book: Book
  readonly #lines = new Lines()
  readonly #merged: Area[] = []
  /** An array formula stands in its first cell alone, and speaks for them all. */
  readonly #unfilled: Merge[] = []
  #row = 0
  #place = -1
  #cell: StoredCell | undefined
  #array: Area | undefined

  constructor(book: Book) {
    this.#book = book
  }

  open(name: string, attributes: Attributes, parent: string | undefined): void {
    if (this.#cell) {
      if (name === 'v' || name === 'is') this.#cell.value = ''
      if (name === 'f') this.#cell.formula = true
      if (name === 'f' && attributes.t === 'array' && attributes.ref) this.#array = areaOf(attributes.ref)
    } else if (name === 'c' && parent === 'row') {
      this.#openCell(attributes)
    } else if (name === 'row' && parent === 'sheetData') {
      this.#moveTo(Number(attributes.r ?? this.#row + 1))
      this.#place = -1
    } else if (name === 'mergeCell' && attributes.ref) {
      this.#merged.push(areaOf(attributes.ref))
    }
  }

  text(text: string, name: string | undefined, parent: string | undefined): void {
    if (this.#cell?.value !== undefined && (name === 'v' || isStringText(name, parent)))
      this.#cell.value += text
  }

  close(name: string): void {
    if (name !== 'c' || !this.#cell) return
    const cell = cellOf(this.#cell, this.#book)
    this.#lines.put(this.#place, cell)
    if (this.#array && isUnreadable(cell) && cell.code === 'bad-sheet.uncalculated')
      this.#unfilled.push({ ...this.#array, shows: cell })
    this.#cell = this.#array = undefined
  }

  finish(): { lines: Line[]; merges: Merge[] } {
    this.#lines.endRow(this.#row)
    const lines = this.#lines.all.sort((one, other) => one.row - other.row)
    // With a cell given twice, either could be the one that a spreadsheet shows.
    const twice = lines.some(
      ({ row, places }, index) => row === lines[index - 1]?.row || new Set(places).size < places.length,
    )
    if (twice) refuse('bad-sheet.format')
    return { lines, merges: [...this.#unfilled, ...withContents(this.#merged, lines)] }
  }

  #openCell({ r: reference, t: type = 'n', s: style }: Attributes): void {
    const { row, place } = reference ? placeOf(reference) : { row: this.#row, place: this.#place + 1 }
    this.#moveTo(row)
    this.#place = place
    this.#cell = { row, place, type, style: Number(style ?? 0), formula: false, value: undefined }
  }

  #moveTo(row: number): void {
    if (row === this.#row) return
    if (!Number.isInteger(row) || row < 1) refuse('bad-sheet.format')
    if (row > MAX_SHEET_ROWS) refuse('bad-sheet.too-many-rows', { limit: MAX_SHEET_ROWS })
    this.#lines.endRow(this.#row)
    this.#row = row
  }
}

function withContents(areas: readonly Area[], lines: readonly Line[]): Merge[] {
  const tops = new Set(areas.map(({ top }) => top))
  const byRow = new Map(lines.filter(({ row }) => tops.has(row)).map((line) => [line.row, line]))
  return areas.map((area) => {
    const line = byRow.get(area.top)
    return { ...area, shows: line ? cellAt(line, area.left) : '' }
  })
}

function placeOf(reference: string): { row: number; place: number } {
  let column = 0
  let index = 0
  for (; index < 3 && reference.charAt(index) >= 'A'; index++)
    column = column * 26 + (reference.charCodeAt(index) % 32)
  const row = Number(reference.slice(index))
  return column > 0 && row > 0 ? { row, place: column - 1 } : refuse('bad-sheet.format')
}

function areaOf(range: string): Area {
  const [first = '', last = first] = range.replaceAll('$', '').split(':')
  const [from, to] = [placeOf(first), placeOf(last)]
  return { top: from.row, bottom: to.row, left: from.place, right: to.place }
}
