import fs from 'node:fs'
import { MAX_RECORD_LENGTH, parseJson } from '#core/base/json-records.ts'
import { refuse } from '#core/base/refusal.ts'
import type { Tab } from '#core/games/holdem-bonus/payout-sheet/tabs.ts'
import {
  type CheckedRow,
  MAX_SHEET_BYTES,
  type Verification,
  verifyTabs,
} from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { parseRules, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { readBytes, reading, readJsonText } from '../files/read.ts'
import { readTextSheet } from './text-sheet.ts'

/** Checks a CSV, TSV or xlsx file, and hands each row to `take`. Reading and settling take about half the time each. */
export async function verifyFile(
  path: string,
  rules: Rules,
  take: (row: CheckedRow) => void,
  progress?: (fraction: number) => void,
): Promise<Verification> {
  const tabs = await readTabs(path, (fraction) => progress?.(fraction / 2))
  return verifyTabs(tabs, rules, take, (fraction) => progress?.((1 + fraction) / 2))
}

/** Tells a workbook from text by its content. */
async function readTabs(path: string, progress: (fraction: number) => void): Promise<Tab[]> {
  const bytes = readWhole(path)
  if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04') return [await readTextSheet(bytes, progress)]
  return (await import('./workbook.ts')).readWorkbook(bytes, progress)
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
