import { refuse, within } from '#core/base/refusal.ts'
import { minus, type Money, sum, ZERO } from '#core/money/money.ts'
import type { Part } from '../play/paying.ts'
import type { SettledSeat } from '../play/settle.ts'
import { dueOn } from '../play/slips.ts'
import { textOf } from './cells.ts'
import type { Column, SeatRow } from './columns.ts'
import type { AmountReader } from './seat-row.ts'

export type ByPart<T> = Readonly<Record<Part, T>>

export interface Paid {
  readonly paid: Money
  /** Where the sheet gives the main bets and the Bonus apart. */
  readonly parts?: ByPart<Money>
}

export interface PaidPart {
  readonly paid: Money
  readonly due: Money
  readonly difference: Money
}

export function paidIn(cells: SeatRow, amountOf: AmountReader): Paid {
  const isFilled = (column: Column): boolean => textOf(cells[column]) !== ''
  const read = (column: Column): Money =>
    within({ column }, () => (isFilled(column) ? amountOf(cells[column]) : refuse('bad-sheet.no-paid')))
  const hasBoth = 'main paid' in cells && 'bonus paid' in cells
  const inParts = !('paid' in cells) || (hasBoth && (isFilled('main paid') || isFilled('bonus paid')))
  if (!inParts) return { paid: read('paid') }

  const main = read('main paid')
  const isStaked = within({ column: 'bonus' }, () => isFilled('bonus') && amountOf(cells.bonus) !== 0)
  const bonus = isStaked || isFilled('bonus paid') ? read('bonus paid') : ZERO
  const paid = sum([main, bonus])
  if (isFilled('paid') && read('paid') !== paid) refuse('bad-sheet.parts', {}, { column: 'paid' })
  return { paid, parts: { main, bonus } }
}

export function checkParts(paid: ByPart<Money>, seat: SettledSeat): ByPart<PaidPart> {
  function check(part: Part): PaidPart {
    const due = dueOn(seat, part)
    return { paid: paid[part], due, difference: minus(paid[part], due) }
  }
  return { main: check('main'), bonus: check('bonus') }
}
