import { known } from '#core/base/invariant.ts'
import { parseJson } from '#core/base/json-records.ts'
import { attempt, locate, type Refusal, refuse, type Result, unwrap, within } from '#core/base/refusal.ts'
import { type Card, showCard } from '#core/cards/card.ts'
import { CardReader } from '#core/round/file-parts.ts'
import type { BySeat } from '#core/round/seat.ts'
import { feltOf } from '../play/record.ts'
import { BOARD_SIZES, factsOf } from '../play/round-file.ts'
import { parseRules, type Rules } from '../play/rules.ts'
import { settle, type SettledSeat } from '../play/settle.ts'
import { type Cell, isBlank, valueIn } from './cells.ts'
import type { Column } from './columns.ts'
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
    board: agreed(whole, 'board', (text) => sortedCards(text, 'board', BOARD_SIZES)) ?? [],
    dealer: agreed(whole, 'dealer', (text) => sortedCards(text, 'dealer', [2])) ?? [],
    rules: agreed(whole, 'rules', rulesIn) ?? tableRules,
  }))
  const seats = rows.map(({ cells }) => attempt(() => readSeatRow(cells, amountOf)))
  const rowsOfSeat: BySeat<number[]> = {}
  for (const { row, cells } of rows) {
    const seat = seatIn(cells)
    if (seat) (rowsOfSeat[seat] ??= []).push(row)
  }

  return rows.map(({ row, fault }, index) => {
    const due = attempt((): Due => {
      if (fault) refuse(fault.code, fault.values, fault.at)
      const { board, dealer, rules } = unwrap(shared)
      const seat = unwrap(known(seats[index]))
      const twin = rowsOfSeat[seat.seat]?.find((other) => other !== row)
      if (twin) refuse('bad-sheet.seat-twice', { other: twin }, { column: 'seat' })
      // With no seat twice, no more than seven rows get this far.
      seats.forEach((other, place) => {
        const both =
          place !== index && other.ok && seat.cards.find((card) => other.value.cards.includes(card))
        if (both)
          refuse(
            'duplicate-card.row',
            { card: showCard(both), other: known(rows[place]).row },
            { column: 'cards' },
          )
      })
      const dealt = new CardReader()
      dealt.place(board, 'board')
      dealt.place(dealer, 'dealer')
      within({ seat: seat.seat }, () => dealt.place(seat.cards, seat.seat))
      const felt = feltOf({ rules, steps: [factsOf([seat], board, dealer)] })
      return { seat: known(settle(felt).seats[0]), rules }
    })
    return due.ok
      ? due
      : { ok: false, refusal: locate(due.refusal, { row, column: columnAtFault(due.refusal) }) }
  })
}

/** The one value that a round's rows give for a column that they share. */
function agreed<T>(rows: readonly SheetRow[], column: Column, read: (text: string) => T): T | undefined {
  let first: { row: number; cell: Cell | undefined; value: T } | undefined
  for (const { row, cells } of rows) {
    const cell = cells[column]
    if (cell === first?.cell || isBlank(cell)) continue
    const value = within({ row, column }, () => read(String(valueIn(cell))))
    if (first && JSON.stringify(value) !== JSON.stringify(first.value))
      refuse('bad-sheet.contradiction', { other: first.row }, { row, column })
    first ??= { row, cell, value }
  }
  return first?.value
}

// The order of a board does not change a result, so two rows that differ only in it agree.
function sortedCards(text: string, holder: 'board' | 'dealer', counts: number[]): Card[] {
  return new CardReader().read(text, holder, counts).sort()
}

// An export spells out the same rules for round after round.
let lastRules: { text: string; rules: Rules } | undefined

function rulesIn(text: string): Rules {
  if (lastRules?.text !== text) lastRules = { text, rules: parseRules(parseJson(text.replace(/[“”]/g, '"'))) }
  return lastRules.rules
}

function columnAtFault({ code, values, at }: Refusal): Column | undefined {
  if (code === 'missing-cards.needed') return values.holder as Column
  if (code === 'duplicate-card' && !at?.seat) return 'dealer'
  return code === 'duplicate-card' || code === 'missing-cards.cards-or-muck' ? 'cards' : undefined
}
