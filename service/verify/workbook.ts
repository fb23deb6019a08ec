import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import readWorkbookFile from 'read-excel-file/universal'
import { type Cell, REQUIRED_COLUMNS } from '#core/payout-sheet/columns.ts'
import { findHeader, type Grid } from '#core/payout-sheet/layout.ts'
import { MAX_SHEET_BYTES, MAX_SHEET_ROWS } from '#core/payout-sheet/verify.ts'
import { refuse, Refused } from '#core/refusal.ts'

const MOST_CELLS = 50_000_000

/** Each tab that holds a payout sheet, or else the one that comes nearest. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; grid: Grid }[]> {
  let tabs
  try {
    tabs = await readWorkbookFile(repack(bytes))
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: 'bad-sheet.format', values: {} })
  }
  const read = tabs.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(cellOf)) }))
  const named = ({ grid }: { grid: Grid }): number =>
    Math.min(findHeader(grid).named, REQUIRED_COLUMNS.length)
  const best = Math.max(...read.map(named))
  return read.filter((tab) => named(tab) === best)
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
function repack(bytes: Buffer): ArrayBuffer {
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
  return new Uint8Array(zipSync(parts, { level: 0 })).buffer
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
