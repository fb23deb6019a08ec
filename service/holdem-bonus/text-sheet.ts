import { pipeline } from 'node:stream/promises'
import { CsvError, type Options, parse } from 'csv-parse'
import { refuse } from '#core/base/refusal.ts'
import { type Cell, type Line, textOf, valueIn, wordOf } from '#core/games/holdem-bonus/payout-sheet/cells.ts'
import { findHeader, isWhole } from '#core/games/holdem-bonus/payout-sheet/header.ts'
import type { Tab } from '#core/games/holdem-bonus/payout-sheet/tabs.ts'
import { MAX_SHEET_ROWS } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { wideEncoding } from '../files/read.ts'
import { Lines } from './lines.ts'

const DELIMITERS = [',', ';', '\t']
const LONGEST_LINE = 1024 * 1024
const PIECE = 65_536

export async function readTextSheet(bytes: Buffer, progress?: (fraction: number) => void): Promise<Tab> {
  const text = decode(bytes)
  // Excel does not show its sep= line, so the rows are numbered without it.
  const declared = /^"?sep=(.)"?[^\r\n]*(\r\n|\r|\n)/i.exec(text)
  const body = text.slice(declared?.[0].length ?? 0)
  const start = body.slice(0, PIECE)
  const named: number[] = []
  for (const each of DELIMITERS)
    named.push(findHeader(await split([start], each, { skip_records_with_error: true })).places.size)
  const most = Math.max(...named)
  if (most < 2 && start.includes('\0')) refuse('bad-sheet.format')
  checkLines(text)
  const delimiter = declared?.[1] ?? DELIMITERS[named.indexOf(most)] ?? ','
  const lines = await split(piecesOf(body, progress), delimiter)
  checkQuotes(lines, delimiter)
  return { lines, delimiter }
}

/**
 * A stray quotation mark that a later one closes would hide the rows between them inside one cell. A name or a
 * note may hold anything too, but without its quotation marks it does not fall into more rows as wide as the rest.
 */
function checkQuotes(lines: readonly Line[], delimiter: string): void {
  const header = findHeader(lines)
  const breaks = (cell: Cell): boolean => typeof cell === 'string' && /[\r\n]/.test(cell)
  const suspects = lines.filter(({ row, cells }) => row > header.line.row && cells.some(breaks))
  if (!isWhole(header) || suspects.length === 0) return

  const hasFigures = (cells: readonly Cell[]): boolean =>
    cells.filter((cell) => wordOf(cell) ?? /^\W*\d[\d.]*$/.test(textOf(cell))).length > 1
  const narrowest = lines
    .filter(({ cells }) => hasFigures(cells))
    .reduce((least, { width = 0 }) => Math.min(least, width), header.line.width ?? 0)
  for (const line of suspects) {
    const unquoted = Array<string>(line.width ?? 0).fill('')
    for (const [index, place] of line.places.entries()) {
      const text = String(valueIn(line.cells[index]))
      unquoted[place] = breaks(text) ? text : text.replaceAll(delimiter, '')
    }
    const rows = unquoted
      .join(delimiter)
      .split(/[\r\n]/)
      .map((text) => text.split(delimiter))
      .filter((cells) => cells.length >= narrowest && hasFigures(cells))
    if (rows.length > Number(hasFigures(line.cells))) refuse('bad-sheet.quotes', {}, { row: line.row })
  }
}

async function split(pieces: Iterable<string>, delimiter: string, options?: Options): Promise<Line[]> {
  const lines = new Lines()
  let row = 0
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  })
  await pipeline(pieces, parser, async (records: AsyncIterable<string[]>) => {
    for await (const cells of records) {
      cells.forEach((cell, place) => lines.put(place, cell))
      lines.endRow(++row, cells.length)
    }
  }).catch((error: unknown) => {
    if (!(error instanceof CsvError)) throw error
    refuse('bad-sheet.quotes', {}, { row: Number(error.records) + 1 })
  })
  return lines.all
}

/** Each ends with a line, so that no character is cut in two. */
function* piecesOf(text: string, progress?: (fraction: number) => void): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + PIECE) + 1 || text.length
    progress?.(start / text.length)
    yield text.slice(start, end)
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
