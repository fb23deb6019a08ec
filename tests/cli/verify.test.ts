import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { BIN, fixture, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { workbook } from '../support/workbook.ts'

const SHEET = fs.readFileSync(fixture('sheet.csv'), 'utf8')

test('wrong rows are listed with their slips, and the status is 1', () => {
  const { status, stdout } = tableside(['verify', fixture('sheet.csv')])
  expect(status).toBe(1)
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringContaining(
      'Row 6 (round 2, seat 1): paid +125, due +100. Overpaid by 25. Likely slip: Ante paid below',
    ),
    expect.stringContaining('Underpaid by 37.50. Likely slip: suited paid as offsuit.'),
    'Rows checked: 9. Wrong: 2. Could not be settled: 0.',
  ])
})

test('under the rules that it was paid by, a sheet has status 0', () => {
  const rules = scratch('rules.json')
  fs.writeFileSync(rules, '{"anteQualifier": "straight", "bonusPays": {"aceQueenJackSuited": 5}}')
  expect(tableside(['verify', '-', '--rules', rules], SHEET).status).toBe(0)
})

test('a bad row has an error in place of what was due, and the status is 2', () => {
  const { status, stdout } = tableside(['verify', '-', '--json'], SHEET.replace('Jh 4h', 'Jh 4x'))
  const { checked, wrong, rows } = JSON.parse(stdout)
  expect([status, checked, wrong, rows.length]).toEqual([2, 8, 2, 9])
  expect(rows[0]).toEqual({
    round: '1',
    seat: 1,
    row: 2,
    paid: 120,
    error: { code: 'bad-card', message: expect.stringContaining('row 2, column cards') },
  })
  expect(rows[4]).toMatchObject({ round: '2', seat: 1, paid: 125, due: 100, difference: 25 })
})

test('a file that is no sheet has status 2', () => {
  expect(tableside(['verify', '-'], 'hello')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('The header lacks'),
  })
})

test('a wrong row on a workbook’s second tab gives status 1, and each row names its tab', () => {
  const [header, ...rows] = SHEET.trim()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  const bytes = workbook([
    { name: 'Monday', grid: [header, ...rows.slice(0, 4)] },
    { name: 'Tuesday', grid: [header, ...rows.slice(4)] },
  ])
  const { status, stdout } = tableside(['verify', '-', '--json'], bytes)
  const asText = JSON.parse(tableside(['verify', fixture('sheet.csv'), '--json']).stdout)
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toEqual({
    ...asText,
    rows: asText.rows.map((row, index) =>
      index < 4 ? { ...row, tab: 'Monday' } : { ...row, tab: 'Tuesday', row: row.row - 4 },
    ),
    notes: ['Tabs checked: Monday, Tuesday.'],
  })
  expect(tableside(['verify', '-'], bytes).stdout).toContain(
    'Tab "Tuesday", row 2 (round 2, seat 1): paid +125',
  )
})

test('a long sheet’s JSON has every row, in order', () => {
  const labels = Array.from({ length: 2500 }, (_, index) => String(index))
  const sheet = ['round,seat,ante,flop,paid', ...labels.map((label) => `${label},1,10,fold,-10`)].join('\n')
  const { rows } = JSON.parse(tableside(['verify', '-', '--json'], sheet).stdout)
  expect(rows.map(({ round }) => round)).toEqual(labels)
})

test('an amount that is refused does not decide how another is read', () => {
  const sheet = 'round;seat;ante;flop;paid\n1;1;1500;fold;-1.500\n2;1;1500;fold;-1500.005\n'
  const { stdout } = tableside(['verify', '-', '--json'], sheet)
  expect(stdout).toContain('bad-amount')
  expect(stdout).not.toContain('1498.5')
  expect(JSON.parse(stdout)).toMatchObject({ checked: 0, wrong: 0 })
})

test('a wrong sheet keeps its status when the reader stops early', async () => {
  const child = spawn(process.execPath, [BIN, 'verify', fixture('sheet.csv')], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  child.stdout.destroy()
  expect(await once(child, 'exit')).toEqual([1, null])
})
