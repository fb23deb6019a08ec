import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { MAX_SHEET_BYTES } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { wordRemarks } from '#locales/games/holdem-bonus/payout-sheet.ts'
import { readWorkbook } from '#service/holdem-bonus/workbook.ts'
import { errorsOf, expectClean, HEADER, LINES, refusalOf, t, verify } from '../support/sheet.ts'
import { raw, workbook, workbookParts, zipped } from '../support/workbook.ts'

const GRID = [HEADER, ...LINES].map((line) => line.split(','))
const TAB = 'xl/worksheets/sheet1.xml'

/** The clean sheet with some cells changed, as in `{ G2: 'check' }`. */
function changed(cells) {
  const grid = structuredClone(GRID)
  for (const [name, cell] of Object.entries(cells)) grid[name.slice(1) - 1][name.charCodeAt(0) - 65] = cell
  return grid.map((row) => Array.from(row, (cell) => cell ?? ''))
}

const verifyCells = (cells, { merges, ...options } = {}) =>
  verify(workbook([{ grid: changed(cells), merges }], options))

/** The clean workbook, with each part's XML and name passed through an edit. */
const edited = (edit, rename = (name) => name) =>
  zipped(
    Object.fromEntries(
      Object.entries(workbookParts([{ grid: GRID }])).map(([name, xml]) => [rename(name), edit(xml, name)]),
    ),
  )

const withRow = (row) => edited((xml) => xml.replace('</sheetData>', `${row}</sheetData>`))

describe('a workbook as the standard allows', () => {
  const padded = GRID.map((row) => row.map((cell) => cell || raw('')))
  const unreferenced = (pattern) => {
    const parts = workbookParts([{ grid: padded }])
    return zipped({ ...parts, [TAB]: parts[TAB].replace(pattern, '') })
  }
  const READING = '<r><t>b</t></r><r><rPr><b/></rPr><t>et</t></r><rPh sb="0" eb="3"><t>ベット</t></rPh>'

  test.each(
    Object.entries({
      'no references at all': unreferenced(/ r="\w+"/g),
      'no references on rows': unreferenced(/ r="\d+"/g),
      'references on some cells': unreferenced(/ r="[B-H]\d+"/g),
      'namespace prefixes': edited((xml) =>
        xml
          .replace(/<(\/?)/g, '<$1x:')
          .replace('xmlns=', 'xmlns:x=')
          .replace('xmlns:r=', 'xmlns:link=')
          .replace('r:id', 'link:id'),
      ),
      'the strict namespaces': edited((xml) =>
        xml.replace(
          /schemas.openxmlformats.org\/(spreadsheetml|officeDocument)\/2006/g,
          'purl.oclc.org/ooxml/$1',
        ),
      ),
      'single quotes, indents and comments': edited((xml) =>
        xml.replaceAll('"', "'").replaceAll('><', '>\n  <!-- <c r="A1"/> -->\n  <'),
      ),
      'CDATA and character references': edited((xml) =>
        xml.replace('>bet<', '><![CDATA[be]]>&#116;<').replace('>fold<', '>_x0066_old_x000D_<'),
      ),
      'UTF-16': edited((xml) =>
        Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${xml}`, 'utf16le'),
      ),
      'parts with other names': edited(
        (xml) =>
          xml
            .replace('xl/workbook', '/book/main')
            .replace('worksheets/sheet1', '../Day%201')
            .replace('sharedStrings.xml', '/BOOK/words'),
        (name) =>
          name
            .replace('xl/worksheets/sheet1', 'day 1')
            .replace('xl/', 'book/')
            .replace('workbook', 'main')
            .replace('sharedStrings.xml', 'words'),
      ),
      'shared rich text with a reading': edited((xml) => xml.replace('<t>bet</t>', READING)),
      'inline rich text with a reading': workbook([
        { grid: changed({ F2: raw('t="inlineStr"', `<is>${READING}</is>`) }) },
      ]),
      'calculated formulas': workbook([
        {
          grid: changed({
            G2: raw('', '<f>D2</f><v>25</v>'),
            H2: raw('t="str"', '<f>"bet"</f><v>bet</v>'),
            G3: raw('t="str"', '<f>""</f><v></v>'),
            L7: raw('', '<f>0.1*375</f><v>37.499999999999993</v>'),
            L8: raw('', '<f>D8-D8</f><v>0</v>'),
            D8: raw('t="n"', '<v>1.5E3</v>'),
          }),
        },
      ]),
      'an error in a column that is not read': workbook([
        { grid: changed({ B2: raw('t="e"', '<v>#N/A</v>') }) },
      ]),
      'totals that were never calculated': workbook([
        { grid: [...GRID, ['Total', ...Array(10).fill(''), raw('', '<f>SUM(L2:L10)</f>')]] },
      ]),
    }),
  )('%s', async (_, bytes) => expectClean(await verify(bytes)))

  test('from another library, below a title', async () => {
    const data = GRID.map((row) => row.map((cell) => (cell === '' ? null : isNaN(+cell) ? cell : +cell)))
    const result = await verify(await writeWorkbook([[null], ['Payouts'], ...data]).toBuffer())
    expectClean(result)
    expect(result.rows[0].row).toBe(4)
  })
})

describe('a cell that holds something unreadable', () => {
  const NEVER = 'holds a formula that was never calculated'

  test.each([
    [raw('', '<f>D2</f>'), NEVER],
    [raw('', '<f>D2</f><v/>'), NEVER],
    [raw('t="str"', '<f>"bet"</f>'), NEVER],
    [raw('t="n" s="0"', '\n<f t="shared" si="0"/>\n'), NEVER],
    [raw("t='e'", '<f>1/0</f><v>#DIV/0!</v>'), 'holds the error #DIV/0!'],
    [raw('t="e"'), 'holds the error'],
    [raw('t="s"', '<v>999</v>'), 'is damaged'],
    [raw('', '<v>many</v>'), 'is damaged'],
    [raw('t="d"', '<v>soon</v>'), 'is damaged'],
  ])('%j costs its row in any of a seat’s columns', async (cell, message) => {
    for (const name of ['A3', 'C3', 'D3', 'E3', 'F3', 'G3', 'H3', 'I3', 'L3']) {
      const result = await verifyCells({ [name]: cell })
      expect(errorsOf(result)).toEqual([expect.stringContaining(`Cell ${name} ${message}`)])
      expect(result).toMatchObject({ checked: 8, wrong: 2 })
    }
  })

  test('is named with its tab, round, row and column, and leaves the round its board', async () => {
    const result = await verifyCells({ G2: raw('', '<f>D2</f>'), K3: '', K4: '', K5: '' })
    expect(errorsOf(result)).toEqual([
      expect.stringContaining(`Tab "Monday", round 1, row 2, column turn: Cell G2 ${NEVER}`),
    ])
  })

  test.each(['J2', 'K2', 'M2'])('costs the round at %s, which all its rows share', async (name) => {
    const result = await verifyCells({ M1: 'rules', [name]: raw('t="e"', '<v>#REF!</v>') })
    expect(errorsOf(result)).toEqual(Array(4).fill(expect.stringContaining(`Cell ${name} holds the error`)))
  })

  test('costs the file where it may be a column’s name', async () => {
    expect(await refusalOf(verifyCells({ G1: raw('t="e"', '<v>#REF!</v>') }))).toContain('Cell G1')
  })

  test('may be a zero that stands in for a result', async () => {
    const cells = { G2: raw('', '<f>D2</f><v>0</v>') }
    const result = await verifyCells(cells, { settings: '<calcPr fullCalcOnLoad="1"/>' })
    expect(errorsOf(result)).toEqual([expect.stringContaining(`Cell G2 ${NEVER}`)])
  })

  test('may lie under another cell’s array formula', async () => {
    const result = await verifyCells({ H2: raw('', '<f t="array" ref="H2:H3">D2:D3</f>'), H3: '' })
    expect(errorsOf(result)).toEqual(Array(2).fill(expect.stringContaining(`Cell H2 ${NEVER}`)))
  })

  test('may be TRUE, or a date', async () => {
    const cells = { G2: raw('t="b"', '<v>1</v>'), E3: raw('s="1"', '<v>5</v>') }
    expect(await verifyCells(cells, { formats: [0, 14] })).toMatchObject({
      checked: 7,
      wrong: 2,
      unreadable: 2,
    })
  })
})

describe('merged cells', () => {
  test.each([
    ['G2:H2', { H2: '' }, 'H2'],
    ['H2:H3', { H3: '' }, 'H3'],
    ['E2:E3', { E3: '' }, 'E3'],
    ['D2:E2', { E2: '' }, 'E2'],
    ['G2:G3', {}, 'G3'],
  ])('a bet under %s is refused', async (range, cells, name) => {
    const result = await verifyCells(cells, { merges: [range] })
    expect(errorsOf(result)).toEqual([
      expect.stringContaining(`Cell ${name} is hidden by the merged cells ${range}`),
    ])
    expect(result).toMatchObject({ checked: 8, wrong: 2 })
  })

  test('a round’s label and cards, a fold across its row, and an empty merge are read as they look', async () => {
    const covered = Object.fromEntries(
      [...'AJK'].flatMap((column) => [3, 4, 5].map((row) => [column + row, ''])),
    )
    const result = await verifyCells(covered, { merges: ['A2:A5', 'J2:J5', 'K2:K5', 'F4:I4', 'E4:E6'] })
    expectClean(result)
    expect(result.remarks).toEqual([])
  })

  test('rules merged down two rounds hold for both', async () => {
    const result = await verifyCells(
      { M1: 'rules', M2: '{"anteQualifier":"straight"}' },
      { merges: ['M2:M8'] },
    )
    expect(result.rows[4]).toMatchObject({ round: '2', seat: 1, difference: 0 })
  })
})

describe('tabs', () => {
  const [NAMES, ...SEATS] = GRID

  test('every visible payout tab is checked with its own rounds, and the rest are told of', async () => {
    const result = await verify(
      workbook([
        { name: 'Template', grid: [NAMES, ['1', '', '1']] },
        {
          name: 'Summary',
          grid: [
            ['round', 'seat', 'ante', 'bonus', 'paid'],
            [1, 1, 25, 5, 120],
          ],
        },
        { name: 'Old', grid: GRID, state: 'hidden' },
        { name: 'Lists', grid: [['bet']], state: 'veryHidden' },
        { name: 'Monday', grid: GRID.slice(0, 5) },
        {
          name: 'Tuesday',
          grid: [NAMES, ...SEATS.slice(4).map((row) => row.with(0, row[0] - 1)), ['Total']],
        },
        { name: 'Empty', grid: [] },
      ]),
    )
    expectClean(result)
    expect(result.rows.slice(3, 5)).toMatchObject([
      { tab: 'Monday', round: '1', row: 5 },
      { tab: 'Tuesday', round: '1', row: 2 },
    ])
    expect(wordRemarks(t, result.remarks)).toEqual([
      'Not checked, as no payout sheet was found there: Template, Summary.',
      'Hidden, and so not checked: Old. Unhide a tab to have it checked.',
      'Tabs checked: Monday, Tuesday.',
      'Tab "Tuesday": Passed over as totals: row 7.',
    ])
  })

  test('a round does not go on into the next tab', async () => {
    const result = await verify(
      workbook([{ grid: GRID }, { name: 'Next', grid: [NAMES, SEATS[0].with(0, '')] }]),
    )
    expect(errorsOf(result)).toEqual(['Tab "Next", row 2, column round: The row has no round label.'])
  })

  test('a payout tab with a bad header is not passed over, and hides no other', async () => {
    const result = await verify(
      workbook([{ name: 'Sunday', grid: changed({ L1: 'payed' }) }, { grid: GRID }]),
    )
    expect(errorsOf(result)).toEqual(['Tab "Sunday", row 1: The header lacks these columns: paid.'])
    expect(result).toMatchObject({ checked: 9, unreadable: 1 })
  })

  test('a hidden tab is checked where there is no other', async () => {
    expectClean(
      await verify(
        workbook([
          { name: 'Cover', grid: [['Table 3']] },
          { grid: GRID, state: 'hidden' },
        ]),
      ),
    )
  })
})

test.each([
  ['19:30', raw('s="1"', '<v>0.8125</v>')],
  ['19:30:15', raw('s="1"', '<v>0.81267361111</v>')],
  ['00:00', raw('s="1"', '<v>0</v>')],
  ['25:30', raw('s="2"', '<v>1.0625</v>')],
  ['19:30', raw('s="3"', '<v>0.8125</v>')],
  ['2026-03-01', raw('s="4"', '<v>46082</v>')],
  ['2026-03-01', raw('s="5"', '<v>46082</v>')],
  ['2026-03-01', raw('s="4"', '<v>44620</v>'), '<workbookPr date1904="true"/>'],
  ['19:30', raw('s="1"', '<v>0.8125</v>'), '<workbookPr date1904="1"/>'],
  ['2026-03-01T19:30:00.000Z', raw('s="4"', '<v>46082.8125</v>')],
  ['2026-03-01', raw('t="d"', '<v>2026-03-01T00:00:00</v>')],
  ['19:30', raw('t="d"', '<v>19:30:00.000</v>')],
  ['19:30', raw('t="d"', '<v>1899-12-30T19:30:00Z</v>')],
  ['7', raw('s="6"', '<v>7</v>')],
])('the label %s is read from %j', async (round, cell, settings) => {
  const formats = [0, 20, '[h]:mm', 'h"時"mm"分"', 14, 58, '"Hand "0']
  expect((await verifyCells({ A2: cell }, { formats, settings })).rows[0]).toMatchObject({
    round,
    difference: 0,
  })
})

describe('size', () => {
  const STRAY = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'

  test('a stray cell in the far corner is one more cell, and is told of', async () => {
    const [{ lines }] = await readWorkbook(Buffer.from(withRow(STRAY)))
    expect(lines.slice(GRID.length)).toEqual([{ row: 1_048_576, cells: [1], places: [16_383] }])
    const result = await verify(withRow(STRAY))
    expectClean(result)
    expect(result.remarks).toEqual([{ kind: 'text', row: 1_048_576 }])
  })

  test('a merge over the rest of the sheet is never walked', async () => {
    expectClean(await verifyCells({}, { merges: ['A11:XFD1048576'] }))
  })

  test('a row past the last is refused', async () => {
    expect(await refusalOf(verify(withRow('<row r="2000001"/>')))).toContain('rows')
  })

  test('the limit is on the unpacked size', async () => {
    const bytes = Buffer.from(workbook([{ grid: GRID }]))
    bytes.writeUInt32LE(MAX_SHEET_BYTES + 1, bytes.indexOf('PK\x01\x02') + 24)
    expect(await refusalOf(verify(bytes))).toContain('larger than 400 MB')
  })
})

describe('a damaged workbook', () => {
  test.each([
    ['cut short', edited((xml, name) => (name === TAB ? xml.slice(0, xml.indexOf('<row r="6"')) : xml))],
    [
      'without its tab',
      edited(
        (xml) => xml,
        (name) => name.replace('sheet1', 'lost'),
      ),
    ],
    ['with a cell twice', withRow('<row r="2"><c r="G2"><v>0</v></c></row>')],
    [
      'with an entity of its own',
      edited((xml) => `<!DOCTYPE a [<!ENTITY b "bet">]>${xml.replace('>bet<', '>&b;<')}`),
    ],
  ])('is refused %s', async (_, bytes) => {
    expect(await refusalOf(verify(bytes))).toContain('This is not a CSV, TSV or xlsx file that can be read')
  })

  test('never gives other verdicts, whichever digit has changed', async () => {
    const whole = Buffer.from(zipped(workbookParts([{ grid: GRID }]), 0))
    const digits = [...whole.toString('latin1').matchAll(/(?<=<v>)\d/g)].map(({ index }) => index)
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...digits), async (place) => {
        const bytes = Buffer.from(whole)
        bytes[place] ^= 1
        expect(await refusalOf(verify(bytes))).toContain('This is not a CSV')
      }),
      { numRuns: 20 },
    )
  })
})
