import { feltOf, isOfGame } from '#core/games/felt-of.ts'
import { COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { makeRows } from '#core/games/holdem-bonus/payout-sheet/write.ts'
import type { Currency } from '#core/money/format.ts'
import type { Ledger } from '#db/ledger.ts'
import { readSettings } from '#db/settings.ts'
import { CSV_START, csvLines } from '../files/csv.ts'
import { settledRound } from '../rounds/detail.ts'
import { isSample } from '../system/paths.ts'

export const SHEET_HEADER =
  CSV_START + csvLines([[...COLUMNS, 'player', 'dealt by', 'time', 'id', 'unit', 'source']])

/** Null for a round of another game. */
export function sheetRows(ledger: Ledger, number: number): { text: string; unit: Currency } | null {
  const round = settledRound(ledger, number)
  if (!isOfGame(round, 'holdem-bonus')) return null
  const { seats, dealer } = round.current
  const unit = readSettings(ledger, round.settingsId).currency
  const source = round.source === 'demo' || isSample(ledger.path) ? 'sample' : round.source
  const text = csvLines(
    makeRows(feltOf<'holdem-bonus'>(round)).map((row, index) => [
      ...COLUMNS.map((column) => (column === 'round' ? number : row[column])),
      ...[seats[index]?.player ?? '', dealer ?? '', new Date(round.startedAt).toISOString(), round.uid],
      ...[unit, source],
    ]),
  )
  return { text, unit }
}
