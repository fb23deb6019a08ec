import type { HistoryFilter } from '#core/books/history-filter.ts'
import { gameOf } from '#core/games.ts'
import { holdemBonus } from '#core/holdem-bonus/game.ts'
import type { Sheet } from '#core/holdem-bonus/sheet.ts'
import { known } from '#core/invariant.ts'
import { COLUMNS } from '#core/payout-sheet/columns.ts'
import { makeRows } from '#core/payout-sheet/write.ts'
import { makeRound } from '#core/round/round-file.ts'
import { findRounds } from '#db/history.ts'
import type { Ledger } from '#db/ledger.ts'
import { nextRoundNumber, readRound } from '#db/rounds.ts'
import { CSV_START, csvLines } from '../files/csv.ts'
import { settledRound } from '../history/detail.ts'
import { sheetOf } from '#core/round/sheet-of.ts'

export interface ExportCounts {
  rounds: number
  /** Rounds of a game that a payout sheet cannot hold. */
  leftOut: number
}

export interface ExportOptions {
  readonly format: 'jsonl' | 'csv'
  readonly filter: HistoryFilter
  readonly progress: (fraction: number) => void
}

const BATCH = 200

/** Each finished round once, oldest first, as last corrected, from one snapshot. It counts into `counts` as it goes. */
export function* exportRounds(
  ledger: Ledger,
  { format, filter, progress }: ExportOptions,
  counts: ExportCounts,
): Generator<string> {
  const release = ledger.holdSnapshot()
  try {
    if (format === 'csv') yield CSV_START + csvLines([[...COLUMNS, 'player', 'dealt by', 'time', 'id']])
    for (let after = 0; ;) {
      const numbers = findRounds(ledger, filter, { after, order: 'ASC', limit: BATCH })
      if (numbers.length === 0) return
      const texts = numbers
        .map((number) => (format === 'csv' ? sheetRows : roundLine)(ledger, number))
        .filter((text) => text !== null)
      counts.rounds += texts.length
      counts.leftOut += numbers.length - texts.length
      yield texts.join('')
      after = known(numbers.at(-1))
      progress(after / nextRoundNumber(ledger))
    }
  } finally {
    release()
  }
}

function roundLine(ledger: Ledger, number: number): string {
  const round = known(readRound(ledger, number))
  return `${JSON.stringify(makeRound({ id: round.uid, game: gameOf(round.game), rules: round.rules, sheet: sheetOf(round) }))}\n`
}

function sheetRows(ledger: Ledger, number: number): string | null {
  const round = settledRound(ledger, number)
  if (round.game !== holdemBonus.id) return null
  const { seats, dealer } = round.current
  return csvLines(
    makeRows(sheetOf(round) as Sheet).map((row, index) => [
      ...COLUMNS.map((column) => (column === 'round' ? number : row[column])),
      ...[seats[index]?.player ?? '', dealer ?? '', new Date(round.startedAt).toISOString(), round.uid],
    ]),
  )
}
