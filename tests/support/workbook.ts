import { strToU8, zipSync } from 'fflate'
import { nameCell } from '#core/games/holdem-bonus/payout-sheet/cells.ts'

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATED = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

const relationships = (all) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all
    .map(([type, target], id) => `<Relationship Id="r${id}" Type="${RELATED}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`

/** A cell that a test spells out itself, to hold what no library would write. */
export const raw = (attributes, inner = '') => ({ attributes, inner })

function cellXml(cell, reference, strings) {
  if (cell === '') return ''
  if (typeof cell === 'object') return `<c r="${reference}" ${cell.attributes}>${cell.inner}</c>`
  if (!isNaN(+cell)) return `<c r="${reference}"><v>${cell}</v></c>`
  if (!strings.has(cell)) strings.set(cell, strings.size)
  return `<c r="${reference}" t="s"><v>${strings.get(cell)}</v></c>`
}

function tabXml({ grid, merges = [] }, strings) {
  const rows = grid.map(
    (cells, index) =>
      `<row r="${index + 1}">${cells.map((cell, place) => cellXml(cell, nameCell(index + 1, place), strings)).join('')}</row>`,
  )
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('')
  return `<worksheet xmlns="${MAIN}"><sheetData>${rows.join('')}</sheetData>${merged && `<mergeCells>${merged}</mergeCells>`}</worksheet>`
}

/** The XML of a workbook, by part. Each tab is `{ name, grid, merges, state }`. Style N has the Nth of `formats`. */
export function workbookParts(tabs, { settings = '', formats = [0] } = {}) {
  const strings = new Map()
  const sheets = tabs.map((tab, index) => [`xl/worksheets/sheet${index + 1}.xml`, tabXml(tab, strings)])
  const listed = tabs.map(
    ({ name = 'Monday', state = 'visible' }, index) =>
      `<sheet name="${name}" sheetId="${index + 1}" state="${state}" r:id="r${index}"/>`,
  )
  const own = formats.map((code, index) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + index}" formatCode='${code}'/>` : '',
  )
  const styles = formats.map((code, index) => `<xf numFmtId="${own[index] ? 164 + index : code}"/>`)
  return {
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATED}">${settings}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map(([name]) => ['worksheet', name.slice('xl/'.length)]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><numFmts>${own.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${[...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(sheets),
  }
}

export const zipped = (parts, level = 1) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { level },
  )

export const workbook = (tabs, options?) => zipped(workbookParts(tabs, options))
