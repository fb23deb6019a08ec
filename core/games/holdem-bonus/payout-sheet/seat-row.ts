import { quote, refuse, within } from '#core/base/refusal.ts'
import { makeCards } from '#core/cards/notation.ts'
import { checkStake, makeAmount, type Money, parseAmount, ZERO } from '#core/money/money.ts'
import { type DecimalMark, parseWrittenAmount } from '#core/money/written.ts'
import { CardReader } from '#core/round/file-parts.ts'
import { asSeat, parseSeat, type Seat } from '#core/round/seat.ts'
import { type Decision, type Street, STREET_RULES, STREETS } from '../play/bets.ts'
import { sizeOfBet } from '../play/felt.ts'
import { checkDecision } from '../play/legal.ts'
import { type Cell, type Column, isBlank, plainText, type SeatRow, wordOf } from './columns.ts'

export type AmountReader = (cell: Cell | undefined) => Money

export function amountReader(
  markOf: (text: string) => DecimalMark | undefined = () => undefined,
): AmountReader {
  // A formula can leave 37.499999999999993 where the sheet shows 37.50.
  return (cell) =>
    typeof cell === 'number'
      ? parseAmount(Number(cell.toFixed(7)))
      : parseWrittenAmount(cell ?? '', markOf(cell ?? ''))
}

export function seatIn(cells: SeatRow): Seat | undefined {
  return asSeat(Number(/^(\d+)(?:[.,]0+)?$/.exec(plainText(cells.seat))?.[1]))
}

/** A row as a round file would give that seat. Each refusal names its column. */
export function readSeatRow(
  cells: SeatRow,
  amountOf: AmountReader,
): Record<string, unknown> & { cards?: string } {
  const read = <T>(column: Column, reader: (cell: Cell | undefined) => T): T =>
    within({ column }, () => reader(cells[column]))
  const seat = read('seat', (cell) => seatIn(cells) ?? parseSeat(cell ?? ''))
  const ante = read('ante', (cell) =>
    isBlank(cell) ? refuse('bad-amount.missing', { bet: 'ante' }) : checkStake(amountOf(cell)),
  )
  const bonus = read('bonus', (cell) =>
    isBlank(cell) || amountOf(cell) === 0 ? ZERO : checkStake(amountOf(cell)),
  )
  const word = wordOf(cells.cards)
  const shown = word !== 'muck' && word !== 'void' && !isBlank(cells.cards)
  const cards = shown
    ? read('cards', (cell) => makeCards(new CardReader().read(String(cell), seat, [2])))
    : undefined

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
  return {
    seat,
    ante: makeAmount(ante),
    bonus: makeAmount(bonus),
    cards,
    ...decisions,
    mucked: word === 'muck',
    void: word === 'void',
  }
}

function decisionIn(
  cell: Cell | undefined,
  street: Street,
  ante: Money,
  amountOf: AmountReader,
): string | undefined {
  if (isBlank(cell)) return undefined
  if (!/\d/.test(plainText(cell))) return wordOf(cell) ?? checkDecision(street, cell)
  const size = sizeOfBet(ante, street)
  if (amountOf(cell) === 0) return STREET_RULES[street].decline
  return amountOf(cell) === size
    ? 'bet'
    : refuse('bad-amount.bet-size', { street, value: quote(cell), size: makeAmount(size) })
}
