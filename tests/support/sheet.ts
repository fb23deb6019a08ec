import fs from 'node:fs'
import { expect } from 'vitest'
import { Refused } from '#core/base/refusal.ts'
import { verifyTabs } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { parseRules } from '#core/games/holdem-bonus/play/rules.ts'
import { translator } from '#locales/phrases/translator.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { verifyFile } from '#service/holdem-bonus/sheet-file.ts'
import { readTextSheet } from '#service/holdem-bonus/text-sheet.ts'
import { fixture } from './cli.ts'
import { scratch } from './folder.ts'

export const t = translator('en')
const RULES = parseRules({})
export const CLEAN = fs.readFileSync(fixture('sheet.csv'), 'utf8')
export const [HEADER, ...LINES] = CLEAN.trim().split(/\r?\n/)
const PAID = [120, 45, -10, -60, 125, 37.5, 0, 5000, -20]
const DUE = [120, 45, -10, -60, 100, 75, 0, 5000, -20]

export async function verifyPath(file) {
  const rows = []
  return { ...(await verifyFile(file, RULES, (row) => rows.push(row))), rows }
}

export function verify(content) {
  const file = scratch('sheet')
  fs.writeFileSync(file, content)
  return verifyPath(file)
}

export function verifyTab(tab) {
  const rows = []
  return { ...verifyTabs([tab], RULES, (row) => rows.push(row)), rows }
}

export const verifyText = async (content) => verifyTab(await readTextSheet(Buffer.from(content)))

export const errorsOf = ({ rows }) =>
  rows.flatMap(({ refusal }) => (refusal ? [wordRefusal(t, refusal)] : []))

export const refusalOf = (verifying) =>
  verifying.then(
    () => 'accepted',
    (error) => (error instanceof Refused ? wordRefusal(t, error.refusal) : Promise.reject(error)),
  )

/** The nine verdicts of the clean sheet. */
export function expectClean(result) {
  expect(errorsOf(result)).toEqual([])
  expect(result.rows.map(({ paid, due }) => [paid / 100, due.seat.net / 100])).toEqual(
    PAID.map((paid, index) => [paid, DUE[index]]),
  )
  expect(result).toMatchObject({ checked: 9, wrong: 2 })
}
