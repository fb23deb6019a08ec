import { CsvError, parse } from 'csv-parse/sync'
import { attempt, refuse } from '#core/base/refusal.ts'
import { plainText, REQUIRED_COLUMNS, wordOf } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { findHeader, HEADER_WITHIN } from '#core/games/holdem-bonus/payout-sheet/layout.ts'
import { MAX_SHEET_ROWS, type Spreadsheet } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { wideEncoding } from '../files/read.ts'

const DELIMITERS = [',', ';', '\t']
const LONGEST_LINE = 1024 * 1024

export function readTextSheet(bytes: Buffer): Spreadsheet {
  const text = decode(bytes)
  if (text.slice(0, 4096).includes('\0')) refuse('bad-sheet.format')
  checkLines(text)
  // Excel does not show its sep= line, so the rows are numbered without it.
  const declared = /^"?sep=(.)"?[^\r\n]*(\r\n|\r|\n)/i.exec(text)
  const body = text.slice(declared?.[0].length ?? 0)
  const start = body.slice(0, 65_536)
  const named = DELIMITERS.map((each) => {
    const grid = attempt(() => split(start, each, true))
    return grid.ok ? findHeader(grid.value).named : 0
  })
  const delimiter = declared?.[1] ?? DELIMITERS[named.indexOf(Math.max(...named))] ?? ','
  const grid = split(body, delimiter, false)
  checkQuotes(grid, delimiter)
  return { grid, delimiter }
}

/** A stray quotation mark that a later one closes would hide the rows between them inside one cell. */
function checkQuotes(grid: string[][], delimiter: string): void {
  const { index, named } = findHeader(grid)
  if (named < REQUIRED_COLUMNS.length) return
  // A note may have commas and line breaks too, but no seat's figures between them.
  const hidesRow = (cell: string): boolean => {
    const pieces = /[\r\n]/.test(cell) ? cell.split(delimiter) : []
    return (
      pieces.length >= named &&
      pieces.filter((piece) => wordOf(piece) ?? /^\W*\d[\d.]*$/.test(plainText(piece))).length > 1
    )
  }
  const place = grid.findIndex((cells, each) => each > index && cells.some(hidesRow))
  if (place >= 0) refuse('bad-sheet.quotes', {}, { row: place + 1 })
}

function split(text: string, delimiter: string, headerOnly: boolean): string[][] {
  try {
    return parse(text, {
      ...{
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        relax_column_count: true,
        relax_quotes: true,
        ltrim: true,
      },
      ...(headerOnly && { to: HEADER_WITHIN, skip_records_with_error: true }),
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    return refuse('bad-sheet.quotes', {}, { row: Number(error.records) + 1 })
  }
}

function checkLines(text: string): void {
  const lineEnd = /\r\n?|\n/g
  for (let start = 0, lines = 1; start < text.length; lines++) {
    if (lines > MAX_SHEET_ROWS) refuse('bad-sheet.too-many-rows', { limit: MAX_SHEET_ROWS })
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length
    if (end - start > LONGEST_LINE) refuse('bad-sheet.long-row', {}, { row: lines })
    start = end
  }
}

// Western text is often valid Shift_JIS by accident, but never reads as kana, wide signs or a run of kanji.
const JAPANESE =
  /[\u3000-\u30ff\uff01-\uff5e▲△−円席]|\p{Script=Han}{2}|(^|[,;\t" ])\p{Script=Han}($|[,;\t" ])|[\uff66-\uff9f]{3}/mu

function decode(bytes: Buffer): string {
  const strictly = (encoding: string): string | undefined => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes)
    } catch {
      return undefined
    }
  }
  const wide = wideEncoding(bytes)
  // Where the encoding is not in doubt, a broken character spoils only its own cell.
  const certain = wide ?? (bytes.toString('hex', 0, 3) === 'efbbbf' ? 'utf-8' : undefined)
  const unicode = certain ? new TextDecoder(certain).decode(bytes) : strictly('utf-8')
  // Old DOS programs end a file with Ctrl+Z.
  if (unicode !== undefined) return unicode.endsWith('\x1a') ? unicode.slice(0, -1) : unicode
  const japanese = strictly('shift_jis')
  if (japanese && JAPANESE.test(japanese)) return japanese
  // Decoding as a stream avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}
