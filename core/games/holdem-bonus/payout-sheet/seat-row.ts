import { quote, refuse, within } from '#core/base/refusal.ts'
import { checkStake, makeAmount, type Money, parseAmount, ZERO } from '#core/money/money.ts'
import { type DecimalMark, parseWrittenAmount } from '#core/money/written.ts'
import { CardReader } from '#core/round/file-parts.ts'
import { asSeat, parseSeat, type Seat } from '#core/round/seat.ts'
import { type Decision, type Street, STREET_RULES, STREETS } from '../play/bets.ts'
import { sizeOfBet } from '../play/felt.ts'
import { checkDecision } from '../play/legal.ts'
import type { WrittenSeat } from '../play/round-file.ts'
import { type Cell, isBlank, isDash, textOf, type Value, valueIn, wordOf } from './cells.ts'
import type { Column, SeatRow } from './columns.ts'

export type AmountReader = (cell: Cell | undefined) => Money

export function amountReader(
  markOf: (text: string) => DecimalMark | undefined = () => undefined,
): AmountReader {
  return (cell) => {
    const value = valueIn(cell)
    if (isDash(value)) return ZERO
    if (typeof value === 'string') return parseWrittenAmount(value, markOf(value))
    // A formula can leave 37.499999999999993 where the sheet shows 37.50.
    return parseAmount(Number.isInteger(value) ? value : Number(value.toFixed(7)))
  }
}

export function seatIn(cells: SeatRow): Seat | undefined {
  return asSeat(cells.seat) ?? asSeat(Number(/^(\d+)(?:[.,]0+)?$/.exec(textOf(cells.seat))?.[1]))
}

/** Each refusal names its column. */
export function readSeatRow(cells: SeatRow, amountOf: AmountReader): WrittenSeat {
  const read = <T>(column: Column, reader: (cell: Value) => T): T =>
    within({ column }, () => reader(valueIn(cells[column])))
  const seat = read('seat', (cell) => seatIn(cells) ?? parseSeat(cell))
  const ante = read('ante', (cell) =>
    isBlank(cell) ? refuse('bad-amount.missing', { bet: 'ante' }) : checkStake(amountOf(cell)),
  )
  const bonus = read('bonus', (cell) => {
    const amount = isBlank(cell) ? ZERO : amountOf(cell)
    return amount === 0 ? ZERO : checkStake(amount)
  })
  const word = wordOf(cells.cards)
  const shown = word !== 'muck' && word !== 'void' && !isBlank(cells.cards)
  const cards = shown ? read('cards', (cell) => new CardReader().read(String(cell), seat, [2])) : []

  const decisions: Partial<Record<Street, Decision>> = {}
  for (const street of STREETS) {
    read(street, (cell) => {
      const decision = decisionIn(cell, street, ante, amountOf)
      if (street !== 'flop' && decisions.flop !== 'bet') {
        if (decision === 'bet')
          refuse(decisions.flop ? 'bad-action.after-fold' : 'bad-action.missing', {
            street: decisions.flop ? street : 'flop',
          })
      } else if (decision ?? street !== 'flop') decisions[street] = checkDecision(street, decision ?? 'check')
      else if (word !== 'void') refuse('bad-action.missing', { street })
    })
  }
  return { seat, ante, bonus, decisions, cards, mucked: word === 'muck', voided: word === 'void' }
}

function decisionIn(cell: Value, street: Street, ante: Money, amountOf: AmountReader): string | undefined {
  if (isDash(cell)) return STREET_RULES[street].decline
  if (isBlank(cell)) return undefined
  if (!/\d/.test(textOf(cell))) return wordOf(cell) ?? checkDecision(street, cell)
  const size = sizeOfBet(ante, street)
  if (amountOf(cell) === 0) return STREET_RULES[street].decline
  return amountOf(cell) === size
    ? 'bet'
    : refuse('bad-amount.bet-size', { street, value: quote(cell), size: makeAmount(size) })
}
