import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { fixture, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { closedLedger, on, threeRounds } from '../support/ledger.ts'

test('--output holds what would have been printed, over an earlier result, with the same status', async () => {
  const ledger = await closedLedger()
  const file = scratch('四月の 記録.txt')
  for (const args of [
    ['export', '--format', 'csv'],
    ['export'],
    ['settle', fixture('holdem-bonus.jsonl'), '--json'],
    ['verify', fixture('sheet.csv')],
  ]) {
    const printed = on(ledger, args)
    expect(printed.stdout).not.toBe('')
    expect(on(ledger, [...args, '--output', file])).toMatchObject({ status: printed.status, stdout: '' })
    expect(fs.readFileSync(file, 'utf8')).toBe(printed.stdout)
  }
  expect(fs.readdirSync(path.dirname(file))).toEqual([path.basename(file)])
  expect(on(ledger, ['export', '--output', '-']).stdout).toBe(on(ledger, ['export']).stdout)
})

test('a command that fails leaves the earlier result as it was', () => {
  const file = scratch('april.csv')
  fs.writeFileSync(file, 'earlier')
  expect(on(scratch('typo.sqlite'), ['export', '--output', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no ledger'),
  })
  expect(fs.readFileSync(file, 'utf8')).toBe('earlier')
  expect(fs.readdirSync(path.dirname(file))).toEqual(['april.csv'])
})

test('a result never replaces a ledger, its log, a backup, a folder or the file being read', async () => {
  const { path: ledger, run } = await threeRounds()
  const [copy, sheet, rules] = ['copy.sqlite', 'sheet.csv', 'rules.json'].map((name) => scratch(name))
  on(ledger, ['backup', copy])
  fs.copyFileSync(fixture('sheet.csv'), sheet)
  fs.writeFileSync(rules, '{}')
  for (const file of [ledger, `${ledger}-wal`, copy, path.dirname(copy), sheet, rules]) {
    expect(on(ledger, ['verify', sheet, '--rules', rules, '--output', file]), file).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('was left as it is'),
    })
  }
  expect(await run('ledger.audit')).toMatchObject({ ok: true, rounds: 3 })
  expect(on(copy, ['audit']).status).toBe(0)
  expect(fs.readFileSync(sheet).equals(fs.readFileSync(fixture('sheet.csv')))).toBe(true)
})

test('a place that cannot be written is named', () => {
  const file = scratch('no such folder/result.txt')
  expect(tableside(['verify', fixture('sheet.csv'), '--output', file])).toMatchObject({
    status: 2,
    stderr: `${file} cannot be written (ENOENT).\n`,
  })
})
