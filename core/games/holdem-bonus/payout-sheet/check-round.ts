import { known } from '#core/base/invariant.ts'
import { parseJson } from '#core/base/json-records.ts'
import { attempt, locate, type Refusal, refuse, type Result, unwrap, within } from '#core/base/refusal.ts'
import { showCard } from '#core/cards/card.ts'
import { makeCards, parseCards } from '#core/cards/notation.ts'
import { CardReader } from '#core/round/file-parts.ts'
import type { Seat } from '#core/round/seat.ts'
import { feltOf } from '../play/record.ts'
import { parseRound } from '../play/round-file.ts'
import { parseRules, type Rules } from '../play/rules.ts'
import { settle, type SettledSeat } from '../play/settle.ts'
import { type Column, isBlank } from './columns.ts'
import type { SheetRow } from './layout.ts'
import { type AmountReader, readSeatRow, seatIn } from './seat-row.ts'

export interface Due {
  readonly seat: SettledSeat
  readonly rules: Rules
}

/** What each row of one round was due. Each is settled by itself, so that one bad row spoils no other. */
export function checkRound(
  rows: readonly SheetRow[],
  tableRules: Rules,
  amountOf: AmountReader,
): Result<Due>[] {
  const whole = rows.filter(({ fault }) => !fault)
  const shared = attempt(() => ({
    board: agreed(whole, 'board', (text) => sortedCards(text, 'board', [3, 4, 5])),
    dealer: agreed(whole, 'dealer', (text) => sortedCards(text, 'dealer', [2])),
    rules: agreed(whole, 'rules', (text) => parseRules(parseJson(text.replace(/[“”]/g, '"')))) ?? tableRules,
  }))
  const seats = rows.map(({ cells }) => attempt(() => readSeatRow(cells, amountOf)))
  const rowsOfSeat = new Map<Seat | undefined, number[]>()
  for (const { row, cells } of rows)
    rowsOfSeat.set(seatIn(cells), [...(rowsOfSeat.get(seatIn(cells)) ?? []), row].slice(0, 2))

  return rows.map(({ row, cells, fault }, index) => {
    const due = attempt((): Due => {
      if (fault) refuse(fault.code, fault.values, fault.at)
      const { rules, ...cards } = unwrap(shared)
      const seat = unwrap(known(seats[index]))
      const twin = rowsOfSeat.get(seatIn(cells))?.find((other) => other !== row)
      if (twin) refuse('bad-sheet.seat-twice', { other: twin }, { column: 'seat' })
      // With no seat twice, no more than seven rows get this far.
      for (const [place, other] of seats.entries()) {
        const both =
          place !== index &&
          other.ok &&
          parseCards(seat.cards ?? '').find((card) => other.value.cards?.includes(card))
        if (both)
          refuse(
            'duplicate-card.row',
            { card: showCard(both), other: known(rows[place]).row },
            { column: 'cards' },
          )
      }
      const felt = feltOf({ rules, steps: [parseRound({ ...cards, seats: [seat] })] })
      return { seat: known(settle(felt).seats[0]), rules }
    })
    return due.ok
      ? due
      : { ok: false, refusal: locate(due.refusal, { row, column: columnAtFault(due.refusal) }) }
  })
}

/** The one value that a round's rows give for a column that they share. */
function agreed<T>(rows: readonly SheetRow[], column: Column, read: (text: string) => T): T | undefined {
  let first: { row: number; value: T } | undefined
  for (const { row, cells } of rows.filter((each) => !isBlank(each.cells[column]))) {
    const value = within({ row, column }, () => read(String(cells[column])))
    first ??= { row, value }
    if (JSON.stringify(value) !== JSON.stringify(first.value))
      refuse('bad-sheet.contradiction', { other: first.row }, { row, column })
  }
  return first?.value
}

// The order of a board does not change a result, so two rows that differ only in it agree.
function sortedCards(text: string, holder: 'board' | 'dealer', counts: number[]): string {
  return makeCards(new CardReader().read(text, holder, counts).sort())
}

function columnAtFault({ code, values, at }: Refusal): Column | undefined {
  if (code === 'missing-cards.needed') return values.holder as Column
  if (code === 'duplicate-card' && !at?.seat) return 'dealer'
  return code === 'duplicate-card' || code === 'missing-cards.cards-or-muck' ? 'cards' : undefined
}
