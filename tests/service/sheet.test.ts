import fs from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { MAX_SHEET_BYTES, MAX_SHEET_ROWS } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { makeRows } from '#core/games/holdem-bonus/payout-sheet/write.ts'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'
import { CSV_START, csvLines } from '#service/files/csv.ts'
import { Report } from '#service/holdem-bonus/report.ts'
import { scratch } from '../support/folder.ts'
import { randomRound } from '../support/random-round.ts'
import {
  CLEAN,
  errorsOf,
  expectClean,
  HEADER,
  LINES,
  refusalOf,
  t,
  verify,
  verifyPath,
  verifyTab,
  verifyText,
} from '../support/sheet.ts'

const JAPANESE = 'ラウンド,名前,席,アンティ,ボーナス,フロップ,ターン,リバー,手札,ディーラー,ボード,収支'

const lines = (...all) => all.flat().join('\n')

function reportOf(result) {
  const report = new Report(t)
  for (const row of result.rows) report.add(row)
  return [...report.text(result)].join('')
}

/** Node has no Shift_JIS encoder, so this one is its decoder turned round. */
function shiftJis(text) {
  const decoder = new TextDecoder('shift_jis')
  const codes = new Map()
  for (let code = 0x8140; code < 0xa000; code++) {
    const bytes = [code >> 8, code & 0xff]
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes)
  }
  return Buffer.from([...text].flatMap((mark) => (mark < '\x80' ? [mark.charCodeAt(0)] : codes.get(mark))))
}

describe('a sheet as people save it', () => {
  const semicolons = CLEAN.replaceAll(',', ';')
  const tabs = CLEAN.replaceAll(',', '\t')
  const japanese = lines(JAPANESE, LINES)
    .replaceAll('bet', 'ベット')
    .replaceAll('check', 'チェック')
    .replaceAll('fold', 'フォールド')
    .replace('muck', 'マック')
    .replaceAll(',-', ',▲')

  test.each(
    Object.entries({
      'UTF-8': CLEAN,
      'UTF-8 with a BOM': `\uFEFF${CLEAN}`,
      'a BOM and a broken name': Buffer.from(`\xef\xbb\xbf${CLEAN.replace('Guest', 'Jos\xe9')}`, 'latin1'),
      'UTF-16LE': Buffer.from(`\uFEFF${japanese.replaceAll(',', '\t')}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
      'UTF-16 with no BOM': Buffer.from(tabs, 'utf16le'),
      Shift_JIS: shiftJis(japanese.replace('1500', '"\\1,500"')),
      'Shift_JIS in the signs alone': shiftJis(CLEAN.replaceAll(',-', ',▲')),
      'Windows-1252': Buffer.from(
        CLEAN.replace('Guest', 'Ren\xe9e').replace(',120', ',\x80120').replaceAll(',-', ',\x96'),
        'latin1',
      ),
      'semicolons and decimal commas': semicolons.replaceAll('.5', ',50').replace('1500', '1.500'),
      tabs,
      'a sep= line': `sep=;\r\n${semicolons}`,
      'a sep= line after a BOM': `\uFEFFsep=|\n${CLEAN.replaceAll(',', '|')}`,
      CRLF: [HEADER, ...LINES].join('\r\n'),
      CR: [HEADER, ...LINES].join('\r'),
      'a title, empty rows and totals': lines(
        'Payouts; table 3',
        '',
        HEADER,
        LINES.slice(0, 2),
        ',,,',
        '',
        LINES.slice(2),
        'Total,,,1697.5,,,,,,,,5237.5',
      ),
      'headers in any case, with spaces': lines(HEADER.toUpperCase().replaceAll(',', ' , '), LINES),
      Japanese: japanese,
      'full-width characters': CLEAN.replace(/[\w.-]/g, (mark) =>
        String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
      ),
      'written amounts': CLEAN.replace('1500', '"¥1,500"')
        .replace('12.5', '"12,50"')
        .replace(',25,', ',$25,')
        .replace(',120', ',+120')
        .replace('-10', '(10)')
        .replace('-60', '▲60')
        .replace('-20', '−20'),
      'an accounting format': semicolons
        .replace(';25;;', '; 25,00 € ; -   € ;')
        .replace(';;fold;;', '; -   € ; -   € ; -   € ;')
        .replace(/;0$/m, '; -   € '),
      '万 and exponents': CLEAN.replace('1500', '1.5E+03').replace('5000', '0.5万'),
      'a name like a row, on two lines': CLEAN.replace('Guest 1', '"1,2,3,4,5,6,7,8,9,10,11,12\nKen"'),
      'a long file': `${HEADER},note\n${LINES.map((line) => `${line},"${'🂡\n'.repeat(9000)}"`).join('\n')}`,
      'bets as amounts': CLEAN.replace('bet,check,bet', '20,0,10'),
      'a name on two lines': CLEAN.replace('Guest 1', '"Sato,\nKen"'),
      'a long note on two lines': CLEAN.replace('Guest 1', `"${'slow, '.repeat(12)}\nretrain"`),
      subtotals: lines(
        HEADER,
        LINES.slice(0, 4),
        '1 Total,,,,,,,,,,,95',
        LINES.slice(4),
        '2 集計,,,,,,,,,,,0',
      ),
      'totals with no label': lines(
        HEADER,
        LINES.slice(0, 4),
        ',,,,,,,,,,,95',
        LINES.slice(4),
        ',,,,,,,,,,,5237.5',
        'Checked',
      ),
      'a header sorted to the foot': lines(LINES, HEADER),
      'a second table with other columns': lines(
        HEADER,
        LINES.slice(0, 4),
        [HEADER, ...LINES.slice(4)].map((line) => line.replace(/^((?:[^,]*,){3})([^,]*),([^,]*)/, '$1$3,$2')),
      ),
      'a second header that names more': lines(HEADER, LINES.slice(0, 4), `${HEADER},rules`, LINES.slice(4)),
    }),
  )('%s', async (_, content) => expectClean(await verify(content)))

  test('rows keep the spreadsheet’s numbers, and what is passed over is told', async () => {
    const { rows, remarks } = await verifyText(
      lines('Table 3', HEADER, '', LINES[0], 'Break', '合計,,,25,,,,,,,,120'),
    )
    expect(rows.map(({ row }) => row)).toEqual([4])
    expect(remarks).toEqual([
      { kind: 'text', row: 5 },
      { kind: 'totals', row: 6 },
    ])
  })
})

describe('a row that cannot be settled', () => {
  const fold = (ante, paid) => `1,,4,${ante},,fold,,,,,,${paid}`

  test.each([
    [[fold('1,500', -1500)], 'Round 1, row 2: The row has more cells than the header.'],
    [[fold(10, '')], 'Round 1, row 2, column paid: What was paid is missing.'],
    [
      [fold(10, -10), fold(10, -10)],
      'Round 1, row 2, column seat: Row 3 of the same round has this seat too.',
    ],
    [
      [LINES[0], LINES[1].replace('Ks Qd', 'Ks Qc')],
      'Round 1, row 3, column dealer: This differs from row 2 of the same round.',
    ],
    [
      [LINES[0], LINES[1].replace('2d', '2c')],
      'Round 1, row 3, column board: This differs from row 2 of the same round.',
    ],
    [[LINES[0], LINES[1].replace('9c', 'Jh')], /^Round 1, row 2, column cards: J♥ .*row 3/],
    [[LINES[0].replace('bet', '40')], 'Round 1, row 2, column flop: The Flop bet must be 50 or 0, not "40".'],
  ])('%j gives %s, and hides no other round', async (bad, message) => {
    const result = await verifyText(lines(HEADER, bad, LINES.slice(4)))
    expect(errorsOf(result)[0]).toMatch(message)
    expect(result).toMatchObject({ checked: 5, wrong: 2, unreadable: bad.length })
  })

  test.each([
    ['a seat with no number at the foot', [HEADER, LINES, ',,,10,,20,10,10,,,,500']],
    ['a seat above the header', ['9,,1,10,,Folded,,,,,,500', HEADER, LINES]],
    ['a seat below a label of its own', [HEADER, LINES, '9', ',,2,10,,fold,,,,,,-10']],
    ['a seat with no label below totals', [HEADER, LINES, 'Total', ',,2,10,,fold,,,,,,-10']],
    ['1,000 split into an empty note', [`${HEADER},note`, LINES, '9,,1,1000,,fold,,,,,,-1,000,']],
    ['1,000 split under a trailing comma', [`${HEADER},`, LINES, '9,,1,1000,,fold,,,,,,-1,000']],
  ])('%s is neither dropped nor guessed at', async (_, sheet) => {
    expect(await verifyText(lines(...sheet))).toMatchObject({ checked: 9, wrong: 2, unreadable: 1 })
  })

  test.each(['-1,000', '-¥1,000', '(1,000)', '-1,000.00'])('%s in quotes ends a row well', async (paid) => {
    expect(await verifyText(lines(HEADER, fold('"1,000"', `"${paid}"`)))).toMatchObject({
      checked: 1,
      wrong: 0,
    })
  })

  test.each([10, 25])('a second seat with no number and an Ante of %i is not the totals', async (ante) => {
    const sheet = lines(HEADER, '1,,1,10,,0,,,,,,-10', `,,,${ante},,0,,,,,,-10`)
    expect(await verifyText(sheet)).toMatchObject({ unreadable: 1, remarks: [{ kind: 'no-label', row: 3 }] })
  })

  test('1.500 is in doubt unless another amount shows the decimal mark', async () => {
    const sheet = lines(HEADER, fold('1.500', -1500))
    expect(errorsOf(await verifyText(sheet))).toEqual([
      expect.stringContaining('Round 1, row 2, column ante: "1.500" could be thousands or a decimal.'),
    ])
    expect((await verifyText(lines(sheet, LINES[5]))).rows[0].due.seat.net).toBe(-150)
  })

  test('1,500 is in doubt among semicolons and decimal commas', async () => {
    const sheet = CLEAN.replaceAll(',', ';').replaceAll('.5', ',5').replace('1500', '1,500')
    expect(errorsOf(await verifyText(sheet))).toEqual([
      expect.stringContaining('row 8, column ante: "1,500" could be'),
    ])
  })
})

test.each([
  ['no paid column', CLEAN.replace('paid', 'net'), 'Row 1: The header lacks these columns: paid.'],
  ['a column twice', CLEAN.replace('player', 'ante'), 'Row 1, column ante: Two columns have this name.'],
  ['an open quote', CLEAN.replace('Guest 4', '"Guest 4'), 'Row 4: A quotation mark opens'],
  [
    'quotes that hide rows',
    CLEAN.replace('Guest 2', '"Guest 2').replace('Guest 6', 'Guest 6"'),
    'Row 3: A quotation mark opens',
  ],
  [
    'quotes that hide a row in a note',
    lines(`${HEADER},note`, `${LINES[0]},"slow`, `${LINES[1]},late"`, LINES.slice(2)),
    'Row 2: A quotation mark opens',
  ],
  [
    'quotes that hide a row in a line of text',
    lines(HEADER, '"Break', `${LINES[0]}"`, LINES.slice(1)),
    'Row 2: A quotation mark opens',
  ],
  ['an old .xls', Buffer.from('d0cf11e0a1b11ae1000000', 'hex'), 'This is not a CSV'],
  ['too many rows', `${HEADER}\n${'x\r'.repeat(MAX_SHEET_ROWS)}`, 'more than 1048576 rows'],
  ['an endless line', lines(HEADER, ','.repeat(2 ** 21)), 'Row 2: This line is over a megabyte'],
  ['a broken zip', 'PK\x03\x04 and no more', 'This is not a CSV'],
])('a sheet with %s is refused', async (_, content, message) => {
  expect((await refusalOf(verify(content))).replace(/(?<=\d),(?=\d)/g, '')).toContain(message)
})

test('a file over the size limit is refused', async () => {
  const file = scratch('large.csv')
  fs.writeFileSync(file, CLEAN)
  fs.truncateSync(file, MAX_SHEET_BYTES + 1)
  expect(await refusalOf(verifyPath(file))).toContain('larger than 400 MB')
})

test('a cell that a spreadsheet would run is written as text, and a number as it is', () => {
  for (const cell of ['=1+1', '+1', '-1+1', '-A1', '@A1', ' =1', '＝1'])
    expect(csvLines([[cell]])).toBe(`'${cell}\r\n`)
  expect(csvLines([['-125', '-2.50', 'a=b']])).toBe('-125,-2.50,a=b\r\n')
})

test('what the product writes verifies as it is, whatever a name holds', async () => {
  const piece = fc.constantFrom('\n', '\r\n', '\r', '"', ',', ',1', ';', '\t', '\0', 'fold', 'Ken', '=')
  const name = fc.string({ unit: piece, maxLength: 20, size: 'max' }).map((text) => text.slice(0, 40))
  await fc.assert(
    fc.asyncProperty(fc.nat(), name, async (seed, player) => {
      const random = new Random(seed)
      const sheets = [1, 2, 3].map(() => randomRound(random).felt)
      const rows = sheets.flatMap((felt, round) =>
        makeRows(felt).map((row) => [...COLUMNS.map((column) => row[column] ?? `r${round}`), player, player]),
      )
      const result = await verifyText(CSV_START + csvLines([[...COLUMNS, 'player', 'dealt by'], ...rows]))
      expect(errorsOf(result)).toEqual([])
      expect(result).toMatchObject({ wrong: 0, remarks: [] })
      expect(result.rows.map(({ due }) => due.seat.bets)).toEqual(
        sheets.flatMap((sheet) => settle(sheet).seats.map(({ bets }) => bets)),
      )
    }),
  )
})

test('any bytes are checked or refused', async () => {
  const splice = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(8),
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('"', ',', '\n', 'void', 'muck', 'fold', '9'.repeat(15), 'As'),
    ),
  )
  const marred = fc
    .array(splice, { maxLength: 6 })
    .map((all) => all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN))
  await fc.assert(
    fc.asyncProperty(fc.oneof(marred, fc.uint8Array()), async (content) => {
      expect(await refusalOf(verifyText(content).then(reportOf))).not.toMatch(/undefined|refusal\./)
    }),
    { numRuns: 1000 },
  )
})

test('whatever a cell holds, every seat’s row has a result', async () => {
  const cell = fc.oneof(
    fc.string(),
    fc.double(),
    fc.constantFrom(
      '',
      '-',
      'void',
      'muck',
      'fold',
      'Ks Qd',
      'Kh 8h 3h',
      '{}',
      '['.repeat(10_000),
      9e13,
      -9e13,
      { code: 'bad-sheet.uncalculated', values: { cell: 'A1' } },
    ),
  )
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(12), cell, (row, place, value) => {
      const grid = [`${HEADER},rules`, ...LINES].map((line) => line.split(','))
      grid[row][place] = value
      const result = verifyTab({
        lines: grid.map((cells, index) => ({ row: index + 1, cells, places: [...cells.keys()] })),
      })
      expect(result.rows).toHaveLength(9)
      expect(reportOf(result)).not.toMatch(/undefined|refusal\./)
    }),
    { numRuns: 1000 },
  )
})
