import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate'
import readWorkbookFile from 'read-excel-file/universal'
import { refuse, Refused } from '#core/base/refusal.ts'
import type { Cell } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { findHeader, type Grid, isPayoutSheet } from '#core/games/holdem-bonus/payout-sheet/layout.ts'
import { MAX_SHEET_BYTES, MAX_SHEET_ROWS } from '#core/games/holdem-bonus/payout-sheet/verify.ts'

const MOST_CELLS = 50_000_000

interface Tab {
  readonly name: string
  readonly grid: Grid
}

/** Each tab that holds a payout sheet, the hidden ones last; or else the one that comes nearest. */
export async function readWorkbook(bytes: Buffer): Promise<Tab[]> {
  const tabs = await tabsIn(bytes).catch((error: unknown) => {
    throw error instanceof Refused ? error : new Refused({ code: 'bad-sheet.format', values: {} })
  })
  const sheets = tabs.filter(({ grid }) => isPayoutSheet(grid))
  if (sheets.length > 0) return sheets
  return tabs.toSorted((one, other) => findHeader(other.grid).named - findHeader(one.grid).named).slice(0, 1)
}

async function tabsIn(bytes: Buffer): Promise<Tab[]> {
  const parts = unpack(bytes)
  const tabs = await readWorkbookFile(new Uint8Array(zipSync(parts, { level: 0 })).buffer)
  // The reader gives the tabs in the workbook's order, but does not say which are hidden.
  const listed = strFromU8(parts['xl/workbook.xml'] ?? new Uint8Array()).match(/<(\w+:)?sheet\s[^>]*>/g) ?? []
  const isHidden = (_: Tab, place: number): boolean =>
    /\sstate="(hidden|veryHidden)"/.test(listed[place] ?? '')
  const read = tabs.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(cellOf)) }))
  return [...read.filter((tab, place) => !isHidden(tab, place)), ...read.filter(isHidden)]
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '')
  return typeof value === 'number' || typeof value === 'string'
    ? value
    : typeof value === 'boolean'
      ? String(value)
      : ''
}

/** Unpacks within the limits, and makes visible what the reader would otherwise take for empty cells. */
function unpack(bytes: Buffer): Unzipped {
  let size = 0
  // fflate unpacks no more than a part's declared size, so a part that lies about it gains nothing.
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = /\.(xml|rels)$/.test(name)
      size += wanted ? originalSize : 0
      return size > MAX_SHEET_BYTES
        ? refuse('bad-sheet.too-large', { limit: MAX_SHEET_BYTES / 2 ** 20 })
        : wanted
    },
  })
  let cells = 0
  for (const [name, part] of Object.entries(parts).filter(([each]) => each.includes('worksheets/'))) {
    const xml = strFromU8(part)
    // The reader fills the whole rectangle up to the furthest cell, however little is in it.
    cells += cellsSpanned(xml)
    if (cells > MOST_CELLS) refuse('bad-sheet.too-wide', { limit: MOST_CELLS })
    const shown = xml
      .replace(/(<c [^>]*)t="e"/g, '$1t="str"')
      .replace(
        /<c (r="\w+")(?![^>]*t="str")[^>]*><f[^>]*?(?:\/>|>([^<]*)<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
        '<c $1 t="str"><v>=$2</v></c>',
      )
    parts[name] = strToU8(shown)
  }
  return parts
}

function cellsSpanned(xml: string): number {
  let rows = 0
  let columns = 0
  for (const [, letters = '', row, empty] of xml.matchAll(/ r="([A-Z]*)(\d+)"[^<>]*?(\/?)>/g)) {
    if (Number(row) > MAX_SHEET_ROWS) refuse('bad-sheet.too-many-rows', { limit: MAX_SHEET_ROWS })
    if (empty || !letters) continue
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  return rows * columns
}
