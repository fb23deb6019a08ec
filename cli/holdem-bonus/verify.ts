import type { PaidPart } from '#core/games/holdem-bonus/payout-sheet/paid.ts'
import { type CheckedRow, TroubleFirst } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { slipOn, slipsBehind } from '#core/games/holdem-bonus/play/slips.ts'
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
  write,
} from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

const BATCH = 1000

export async function verify(file: string, options: GlobalOptions & { rules?: string }): Promise<Exit> {
  const rules = readRulesFile(options.rules)
  // A sheet may be wrong from end to end, and its findings are smaller as bytes.
  const lines = new TroubleFirst<Buffer>()
  const json: string[] = []
  function take(row: CheckedRow): void {
    if (options.json) json.push(JSON.stringify(jsonRow(row)))
    else if (row.refusal ?? row.isWrong) lines.add(row, Buffer.from(`${printable(lineOf(row))}\n`))
  }
  const { checked, wrong, unreadable, remarks } = await withProgress(t('job.verify'), (progress) =>
    verifyFile(file, rules, take, progress),
  )
  const notes = wordRemarks(t, remarks)
  for (const note of notes) tell(printable(note))
  if (options.json) {
    // In pieces, so that a long sheet's result is never in memory twice.
    await write(`{"checked":${checked},"wrong":${wrong},"unreadable":${unreadable},"rows":[`)
    for (let start = 0; start < json.length; start += BATCH)
      await write((start > 0 ? ',' : '') + json.slice(start, start + BATCH).join())
    await print(`],"notes":${JSON.stringify(notes)}}`)
  } else {
    for (const line of lines.all) await write(line)
    await print(t('verify.summary', { checked, wrong, unreadable }))
  }
  return unreadable ? EXIT.badInput : wrong ? EXIT.differences : EXIT.ok
}

function jsonRow({ tab, round, seat, row, paid, due, difference, parts, refusal }: CheckedRow): object {
  const place = { tab, round, seat, row, paid: paid === undefined ? undefined : toJsonAmount(paid) }
  if (refusal) return { ...place, error: jsonError(refusal) }
  const figures = { ...place, due: toJsonAmount(due.seat.net), difference: toJsonAmount(difference) }
  if (!parts)
    return {
      ...figures,
      slips: difference && paid !== undefined ? slipsBehind(due.seat, paid, due.rules) : undefined,
    }
  const wrong = (['main', 'bonus'] as const).filter((part) => parts[part].difference !== 0)
  const slips = wrong.flatMap((part) => slipOn(due.seat, part, parts[part].paid, due.rules) ?? [])
  return {
    ...figures,
    slips: wrong.length === 0 ? undefined : slips.length > 0 ? [slips] : [],
    ...{ main: jsonPart(parts.main), bonus: jsonPart(parts.bonus) },
  }
}

function jsonPart({ paid, due, difference }: PaidPart): object {
  return { paid: toJsonAmount(paid), due: toJsonAmount(due), difference: toJsonAmount(difference) }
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
  const finding = wordCheckedRow(t, row)
  return row.tab === undefined
    ? t('verify.line', { ...figures, finding })
    : t('verify.lineOnTab', { ...figures, finding, tab: row.tab })
}
