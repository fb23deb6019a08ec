import fs from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante, deal, decide, FLUSH_ROUND } from '../support/holdem.ts'
import { act, join } from '../support/indian.ts'
import { on } from '../support/ledger.ts'
import { rightAnswers } from '../support/right-answers.ts'
import { openTable } from '../support/table.ts'

const rowsOf = (csv) => parse(csv, { bom: true, columns: true })
const PRACTICE_ROUND = [join(1), join(2), deal, act(1, 'bet'), act(2, 'fold')]

async function textOf(table, ticket) {
  const pieces = []
  for (let offset = 0; pieces.at(-1)?.length !== 0; offset += pieces.at(-1).length)
    pieces.push(Buffer.from(await table.run('file.read', { ticket, offset }), 'base64'))
  return Buffer.concat(pieces).toString()
}

async function dollarTable() {
  const table = openTable()
  await table.unlock()
  await table.run('settings.preset', 'dollar')
  return table
}

test("an Indian Poker round is in plain chips, whatever the table's unit", async () => {
  const table = await dollarTable()
  await table.play(FLUSH_ROUND)
  await table.run('table.game', 'indian-poker')
  await table.play(PRACTICE_ROUND)
  expect((await table.run('round.detail', 1)).currency).toBe('USD')
  expect((await table.run('round.detail', 2)).currency).toBe('chips')
})

test('an export names the unit of each row, says when there are several, and still verifies', async () => {
  const table = await dollarTable()
  await table.play(FLUSH_ROUND)
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('settings.preset', 'yen')
  await table.play([ante(1, 1000), deal, decide(1, 'flop', 'fold')])

  const { stdout, stderr } = on(table.path, ['export', '--format', 'csv'])
  expect(rowsOf(stdout).map(({ paid, unit, source }) => [paid, unit, source])).toEqual([
    ['125', 'USD', 'table'],
    ['-30', 'USD', 'table'],
    ['-1000', 'JPY', 'table'],
  ])
  expect(stderr).toContain('different units (USD / JPY)')
  expect(on(table.path, ['export']).stderr).toContain('different units (USD / JPY)')
  expect(on(table.path, ['export', '--shift', '1']).stderr).not.toContain('different units')
  expect(JSON.parse(tableside(['verify', '-', '--json'], stdout).stdout)).toMatchObject({
    checked: 3,
    wrong: 0,
  })
})

test("a trainee's overpayments are added up in each unit apart, and practice chips in none", async () => {
  const table = await dollarTable()
  async function overpay(drill, call, amount) {
    const { recipe, question } = await table.run('drill.next', { name: 'Ren', drill, level: 1, seed: 1 })
    const answers = rightAnswers(question)
    const key = Object.keys(answers).find((each) => each.startsWith(call))
    answers[key] = [String(Number(answers[key][0]) + amount)]
    await table.run('drill.answer', { name: 'Ren', recipe, answers, ms: 1000 })
  }
  await overpay('bonus', 'bonus', 2500)
  await overpay('pot', 'share', 300)
  await table.run('settings.preset', 'yen')
  await overpay('bonus', 'bonus', 100_000)
  await overpay('pot', 'share', 100)

  expect(await table.run('class.progress', 'Ren')).toMatchObject({
    unit: 'JPY',
    overpaid: '100000',
    otherUnits: [
      { unit: 'USD', overpaid: '2500', underpaid: '0' },
      { unit: 'practice', overpaid: '400', underpaid: '0' },
    ],
  })
  const [row] = rowsOf(await textOf(table, await table.run('class.export', 'en')))
  expect(row).toMatchObject({
    Overpaid: '1000',
    Unit: '¥ Yen',
    'Overpaid: $ Dollars': '25',
    'Overpaid: Practice chips': '4',
  })
  expect(row).not.toHaveProperty('Sample ledger')
})

test(
  'every row exported from the sample ledger says so, and the files are read as any others',
  { tags: ['long'] },
  async () => {
    const table = openTable()
    await table.run('ledger.show-sample', true)
    await table.play(FLUSH_ROUND)
    const exported = async (format) =>
      textOf(table, (await table.run('ledger.export', { format, filter: { seat: 1, hand: 'flush' } })).file)

    const sheet = await exported('csv')
    expect(new Set(rowsOf(sheet).map(({ source }) => source))).toEqual(new Set(['sample']))
    expect(tableside(['verify', '-'], sheet).status).toBe(0)

    const file = scratch('rounds.jsonl')
    fs.writeFileSync(file, await exported('jsonl'))
    const marks = jsonLines(fs.readFileSync(file, 'utf8')).map(({ id }) => id.split('-')[0])
    expect(new Set(marks)).toEqual(new Set(['demo', 'sample']))
    expect(JSON.parse(on(scratch('own.sqlite'), ['import', file, '--json']).stdout).added).toBe(marks.length)

    const trainees = rowsOf(await textOf(table, await table.run('class.export', 'en')))
    expect(new Set(trainees.map((row) => row['Sample ledger']))).toEqual(new Set(['SAMPLE']))
  },
)
