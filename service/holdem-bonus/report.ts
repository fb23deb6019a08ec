import { troubleFirst, type Verification } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { makeAmount } from '#core/money/money.ts'
import { FIGURE_HEADINGS, wordCheckedRow, wordRemarks } from '#locales/games/holdem-bonus/payout-sheet.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { CSV_START, csvLines } from '../files/csv.ts'

/** A verification as a CSV file, with the wrong rows first. */
export function* reportOf(t: Translate, { rows, remarks }: Verification): Generator<string> {
  yield CSV_START + csvLines([[...FIGURE_HEADINGS, 'verify.finding' as const].map((key) => t(key))])
  const ordered = troubleFirst(rows)
  for (let start = 0; start < ordered.length; start += 1000) {
    yield csvLines(
      ordered.slice(start, start + 1000).map((row) => {
        const amounts = [row.paid, row.due?.seat.net, row.difference].map((amount) =>
          amount === undefined ? '' : makeAmount(amount),
        )
        return [row.row, row.round, row.seat ?? '', ...amounts, wordCheckedRow(t, row)]
      }),
    )
  }
  yield csvLines(wordRemarks(t, remarks).map((remark) => [remark]))
}
