import { type CheckedRow, troubleFirst } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { slipsBehind } from '#core/games/holdem-bonus/play/slips.ts'
import { showSigned } from '#core/money/format.ts'
import { toJsonAmount } from '#core/money/money.ts'
import { wordCheckedRow, wordRemarks } from '#locales/games/holdem-bonus/payout-sheet.ts'
import { readRulesFile, verifyFile } from '#service/holdem-bonus/sheet-file.ts'
import {
  EXIT,
  type Exit,
  type GlobalOptions,
  jsonError,
  print,
  printable,
  t,
  tell,
} from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

export async function verify(file: string, options: GlobalOptions & { rules?: string }): Promise<Exit> {
  const rules = readRulesFile(options.rules)
  const { checked, wrong, unreadable, rows, remarks } = await withProgress(t('job.verify'), (progress) =>
    verifyFile(file, rules, progress),
  )
  const notes = wordRemarks(t, remarks)
  for (const note of notes) tell(printable(note))
  if (options.json) {
    await print(JSON.stringify({ checked, wrong, unreadable, rows: rows.map(jsonRow), notes }))
  } else {
    for (const row of troubleFirst(rows).slice(0, wrong + unreadable)) await print(printable(lineOf(row)))
    await print(t('verify.summary', { checked, wrong, unreadable }))
  }
  return unreadable ? EXIT.badInput : wrong ? EXIT.differences : EXIT.ok
}

function jsonRow({ round, seat, row, paid, due, difference, refusal }: CheckedRow): object {
  const place = { round, seat, row, paid: paid === undefined ? undefined : toJsonAmount(paid) }
  if (refusal) return { ...place, error: jsonError(refusal) }
  const slips = difference && paid !== undefined ? slipsBehind(due.seat, paid, due.rules) : undefined
  return { ...place, due: toJsonAmount(due.seat.net), difference: toJsonAmount(difference), slips }
}

function lineOf(row: CheckedRow): string {
  if (row.refusal || row.paid === undefined) return wordCheckedRow(t, row)
  const figures = {
    row: row.row,
    round: row.round,
    seat: row.due.seat.seat,
    paid: showSigned(row.paid),
    due: showSigned(row.due.seat.net),
  }
  return t('verify.line', { ...figures, finding: wordCheckedRow(t, row) })
}
