import { feltOf, isOfGame } from '#core/games/felt-of.ts'
import { COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { makeRows } from '#core/games/holdem-bonus/payout-sheet/write.ts'
import type { Ledger } from '#db/ledger.ts'
import { CSV_START, csvLines } from '../files/csv.ts'
import { settledRound } from '../rounds/detail.ts'

export const SHEET_HEADER = CSV_START + csvLines([[...COLUMNS, 'player', 'dealt by', 'time', 'id']])

/** Null for a round of another game. */
export function sheetRows(ledger: Ledger, number: number): string | null {
  const round = settledRound(ledger, number)
  if (!isOfGame(round, 'holdem-bonus')) return null
  const { seats, dealer } = round.current
  return csvLines(
    makeRows(feltOf<'holdem-bonus'>(round)).map((row, index) => [
      ...COLUMNS.map((column) => (column === 'round' ? number : row[column])),
      ...[seats[index]?.player ?? '', dealer ?? '', new Date(round.startedAt).toISOString(), round.uid],
    ]),
  )
}
