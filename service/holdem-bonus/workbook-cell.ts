import type { Refusal } from '#core/base/refusal.ts'
import { type Cell, nameCell } from '#core/games/holdem-bonus/payout-sheet/cells.ts'

/** How a number is shown. */
export type Style = 'number' | 'date' | 'time'

/** What a workbook's tabs share. */
export interface Book {
  readonly strings: readonly string[]
  readonly styles: readonly Style[]
  readonly from1904: boolean
  /** It was written by a program that leaves its formulas for a spreadsheet to work out. */
  readonly awaitsCalculation: boolean
}

/** A cell as the file has it. */
export interface StoredCell {
  readonly row: number
  readonly place: number
  readonly type: string
  readonly style: number
  formula: boolean
  value: string | undefined
}

const DAY = 86_400_000
/** 31 December 9999. */
const LAST_DAY = 2_958_465

export function cellOf(stored: StoredCell, book: Book): Cell {
  const { type, value = '' } = stored
  if (stored.formula && !isCalculated(stored, book)) return unreadable('uncalculated', stored)
  if (type === 'e') return unreadable('error-value', stored)
  if (type === 'str' || type === 'inlineStr') return detached(unescaped(value))
  const text = value.trim()
  if (text === '') return ''
  if (type === 'b') return String(text === '1' || text === 'true')
  const cell =
    type === 's'
      ? book.strings[Number(text)]
      : type === 'd'
        ? isoMoment(text)
        : numberIn(text, book.styles[stored.style], book)
  return cell ?? unreadable('damaged-cell', stored)
}

function unreadable(
  why: 'uncalculated' | 'error-value' | 'damaged-cell',
  { row, place, value = '' }: StoredCell,
): Refusal {
  return { code: `bad-sheet.${why}`, values: { cell: nameCell(row, place), value: value.slice(0, 20) } }
}

/** Whether an element holds a string's own text, and not the reading that Japanese Excel keeps beside it. */
export function isStringText(name: string | undefined, parent: string | undefined): boolean {
  return name === 't' && parent !== 'rPh'
}

/** A character that XML cannot hold is stored as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

/** The parser's text is a slice of the XML, and would keep all of that in memory. */
function detached(text: string): string {
  return Buffer.from(text).toString()
}

function isCalculated({ type, value }: StoredCell, { awaitsCalculation }: Book): boolean {
  // Such a program stores a zero, or nothing, in place of each result.
  if (awaitsCalculation && (value === '0' || value === '')) return false
  // Only a formula that gives text can give nothing.
  return type === 'str' || type === 'inlineStr' ? value !== undefined : !!value?.trim()
}

function numberIn(text: string, style: Style | undefined, { from1904 }: Book): Cell | undefined {
  const number = Number(text)
  if (!Number.isFinite(number)) return undefined
  if (!style || style === 'number' || number < 0 || number > LAST_DAY) return number
  // A time past midnight, such as 25:30, is more than one day.
  if (number < (style === 'time' ? 366 : 1)) return showTime(number * DAY)
  return showDate((from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)) + number * DAY)
}

function isoMoment(text: string): string | undefined {
  // A time alone has no date, or the one that the spreadsheet counts from.
  const time = /^(?:1899-12-3[01]|1904-01-01)?T?(\d\d:[\d:.]+)Z?$/.exec(text)?.[1]
  const moment = Date.parse(time ? `1970-01-01T${time}Z` : text.replace(/T[\d:.]+$/, '$&Z'))
  return Number.isNaN(moment) ? undefined : time ? showTime(moment) : showDate(moment)
}

function showTime(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts
    .slice(0, seconds % 60 ? 3 : 2)
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
}

function showDate(milliseconds: number): string {
  return new Date(Math.round(milliseconds)).toISOString().replace('T00:00:00.000Z', '')
}
