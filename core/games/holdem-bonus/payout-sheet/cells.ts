import { plainText } from '#core/base/plain-text.ts'
import { type Refusal, refuse } from '#core/base/refusal.ts'
import { emptinessOf } from '#core/money/written.ts'
import { readWord, type Word } from '../play/words.ts'

/** A number is a spreadsheet's own, and so has no separators to be read two ways. */
export type Value = string | number

/** A cell that holds something unreadable is the refusal that reading it meets. It is never empty. */
export type Cell = Value | Refusal

/** The cells of one row that hold something. A sheet costs what it holds, however far apart that lies. */
export interface Line {
  /** As a spreadsheet numbers it. */
  readonly row: number
  readonly cells: readonly Cell[]
  /** Each cell's column, where A is 0. */
  readonly places: readonly number[]
  /** In a text file, how many cells were written, empty ones included. */
  readonly width?: number
}

export function cellAt({ cells, places }: Line, place: number): Cell {
  return cells[places.indexOf(place)] ?? ''
}

/** `G2` */
export function nameCell(row: number, place: number): string {
  let letters = ''
  for (let rest = place; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = String.fromCharCode(65 + (rest % 26)) + letters
  return `${letters}${row}`
}

export function isUnreadable(cell: Cell | undefined): cell is Refusal {
  return typeof cell === 'object'
}

export function valueIn(cell: Cell | undefined): Value {
  return isUnreadable(cell) ? refuse(cell.code, cell.values) : (cell ?? '')
}

/** For telling what kind of row a cell is in. An unreadable cell matches nothing. */
export function textOf(cell: Cell | undefined): string {
  return isUnreadable(cell) ? '?' : plainText(String(cell ?? ''))
}

export function wordOf(cell: Cell | undefined): Word | undefined {
  return typeof cell === 'string' ? readWord(cell) : undefined
}

/** Empty, or the dash that stands for nothing. */
export function isBlank(cell: Cell | undefined): boolean {
  return typeof cell === 'string' ? cell === '' || emptinessOf(cell) !== undefined : cell === undefined
}

export function isDash(cell: Cell | undefined): boolean {
  return typeof cell === 'string' && emptinessOf(cell) === 'dash'
}
