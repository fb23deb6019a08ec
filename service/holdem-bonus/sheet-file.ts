import fs from 'node:fs'
import { MAX_RECORD_LENGTH, parseJson } from '#core/base/json-records.ts'
import { refuse } from '#core/base/refusal.ts'
import type { Remark } from '#core/games/holdem-bonus/payout-sheet/layout.ts'
import {
  MAX_SHEET_BYTES,
  type Verification,
  verifySheet,
} from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { parseRules, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { readBytes, reading, readJsonText } from '../files/read.ts'
import { readTextSheet } from './text-sheet.ts'

/** Checks a CSV, TSV or xlsx file, telling which it is by its content. */
export async function verifyFile(
  path: string,
  rules: Rules,
  progress?: (fraction: number) => void,
): Promise<Verification> {
  const bytes = readWhole(path)
  if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04')
    return verifySheet(readTextSheet(bytes), rules, progress)
  const [first, ...others] = await (await import('./workbook.ts')).readWorkbook(bytes)
  const result = verifySheet({ grid: first?.grid ?? [], delimiter: null }, rules, progress)
  const tabs = first && others.length > 0 ? [first, ...others] : []
  const told = tabs.map(({ name }, place): Remark => ({ kind: place === 0 ? 'tab' : 'other-tab', name }))
  return { ...result, remarks: [...told, ...result.remarks] }
}

export function readRulesFile(path: string | undefined): Rules {
  let text = ''
  for (const chunk of path === undefined ? ['{}'] : readJsonText(path)) {
    text += chunk
    if (text.length > MAX_RECORD_LENGTH) break
  }
  return parseRules(parseJson(text))
}

function readWhole(path: string): Buffer {
  const checkSize = (size: number): void => {
    if (size > MAX_SHEET_BYTES) refuse('bad-sheet.too-large', { limit: MAX_SHEET_BYTES / 2 ** 20 })
  }
  if (path !== '-') checkSize(reading(path, () => fs.statSync(path).size))
  const chunks: Buffer[] = []
  let size = 0
  for (const chunk of readBytes(path)) {
    checkSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
