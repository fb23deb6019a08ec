import os from 'node:os'
import path from 'node:path'
import { expect, test } from 'vitest'
import { FOLDERS, ledgerPath } from '#service/system/paths.ts'
import { tableside } from '../support/cli.ts'

test('neither a test nor a command that it runs can reach the ledger, settings or log of whoever runs it', () => {
  const { ledger } = JSON.parse(tableside(['demo', '--rounds', '1', '--json']).stdout)
  expect(ledger).toBe(ledgerPath(undefined))
  for (const place of [ledger, FOLDERS.data, FOLDERS.config, FOLDERS.cache, FOLDERS.log])
    expect(path.relative(os.tmpdir(), place)).toMatch(/^tableside-home-/)
})
