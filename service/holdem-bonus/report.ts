import {
  type CheckedRow,
  TroubleFirst,
  type Verification,
} from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { makeAmount } from '#core/money/money.ts'
import { FIGURE_HEADINGS, wordCheckedRow, wordRemarks } from '#locales/games/holdem-bonus/payout-sheet.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { CSV_START, csvLines } from '../files/csv.ts'

const BATCH = 1000

/** A verification as a CSV file, with the wrong rows first. A workbook's has the tab as its last column. */
export class Report {
  readonly #t: Translate
  readonly #rows = new TroubleFirst<(string | number)[]>()
  #hasTabs = false

  constructor(t: Translate) {
    this.#t = t
  }

  add(row: CheckedRow): void {
    const amounts = [row.paid, row.due?.seat.net, row.difference].map((amount) =>
      amount === undefined ? '' : makeAmount(amount),
    )
    const cells = [row.row, row.round, row.seat ?? '', ...amounts, wordCheckedRow(this.#t, row)]
    this.#hasTabs = row.tab !== undefined
    this.#rows.add(row, cells.concat(row.tab ?? []))
  }

  *text({ remarks }: Verification): Generator<string> {
    const headings = [
      ...FIGURE_HEADINGS,
      'verify.finding',
      ...(this.#hasTabs ? ['verify.tab' as const] : []),
    ] as const
    yield CSV_START + csvLines([headings.map((key) => this.#t(key))])
    const rows = this.#rows.all
    for (let start = 0; start < rows.length; start += BATCH) yield csvLines(rows.slice(start, start + BATCH))
    yield csvLines(wordRemarks(this.#t, remarks).map((remark) => [remark]))
  }
}
