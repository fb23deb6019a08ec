import fs from 'node:fs'
import path from 'node:path'
import { Random } from '#core/base/random.ts'
import { COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { makeRows } from '#core/games/holdem-bonus/payout-sheet/write.ts'
import { csvLines } from '#service/files/csv.ts'
import { randomRound } from '../support/random-round.ts'
import { workbookParts, zipped } from '../support/workbook.ts'
import { run } from './commands.ts'
import { RELEASE, report, WORK } from './measure.ts'

const [FEW, MANY] = [20_000, 200_000]

/** A header and `count` seats, with the rules on each round's first row, as an export has them. */
function gridOf(count) {
  const random = new Random(1)
  const grid = [COLUMNS]
  for (let round = 1; grid.length <= count; round++) {
    for (const row of makeRows(randomRound(random).felt))
      grid.push(COLUMNS.map((column) => row[column] ?? round))
  }
  return grid.slice(0, count + 1)
}

function saved(name, content) {
  const file = path.join(WORK, name)
  fs.writeFileSync(file, content)
  return file
}

const WRITERS = { CSV: csvLines, xlsx: (grid) => zipped(workbookParts([{ grid }])) }

export function sheets() {
  // First, because a child's peak memory is never reported as less than its parent's.
  strayCell()
  longSheets()
}

function longSheets() {
  const grid = gridOf(MANY)
  for (const [format, write] of Object.entries(WRITERS)) {
    const file = saved('many', write(grid))
    const many = run(['verify', file])
    const few = run(['verify', saved('few', write(grid.slice(0, FEW + 1)))])
    report(
      `\`verify\` a row of ${format}, CPU time, ${MANY} rows against ${FEW}`,
      (many.cpuSeconds * 1000) / MANY,
      (few.cpuSeconds * 1000) / FEW,
      'ms',
      { atMost: 1.3 },
    )
    if (!RELEASE) continue
    const released = run(['verify', file], undefined, path.join(RELEASE, 'cli/setup/bin.mjs'))
    const what = `\`verify\` of ${MANY} rows of ${format}, against the release`
    report(`CPU time of ${what}`, many.cpuSeconds, released.cpuSeconds, 's', { atMost: 0.5 })
    report(`Peak memory (under 300 MB) of ${what}`, many.megabytes, released.megabytes, 'MB', {
      atMost: 1,
      under: 300,
    })
  }
}

function strayCell() {
  const parts = workbookParts([{ grid: gridOf(9) }])
  const tab = 'xl/worksheets/sheet1.xml'
  const stray = parts[tab].replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&')
  const [withStray, without] = [{ ...parts, [tab]: stray }, parts].map(
    (each) => run(['verify', saved('small', zipped(each))]).megabytes,
  )
  report('Peak memory of `verify` with a cell in the far corner, against none', withStray, without, 'MB', {
    atMost: 1.1,
  })
}
