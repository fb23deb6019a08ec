import { known } from '#core/base/invariant.ts'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { makeRound } from '#core/games/round-file.ts'
import { findRounds } from '#db/history.ts'
import type { Ledger } from '#db/ledger.ts'
import { nextRoundNumber, readRound } from '#db/rounds.ts'
import { SHEET_HEADER, sheetRows } from '../holdem-bonus/sheet-export.ts'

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
    if (format === 'csv') yield SHEET_HEADER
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
  return `${JSON.stringify(makeRound({ id: round.uid, game: round.game, rules: round.rules, felt: feltOf(round) }))}\n`
}
