import { known } from '#core/base/invariant.ts'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { makeRound } from '#core/games/round-file.ts'
import type { Currency } from '#core/money/format.ts'
import { findRounds } from '#db/history.ts'
import type { Ledger } from '#db/ledger.ts'
import { nextRoundNumber, readRound } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { tableNumbered } from '#db/tables.ts'
import { SHEET_HEADER, sheetRows } from '../holdem-bonus/sheet-export.ts'

export interface ExportCounts {
  rounds: number
  /** Rounds of a game that a payout sheet cannot hold. */
  leftOut: number
  /** The units of the house's money in the file, where no amount is converted. */
  units: Currency[]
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
    if (filter.table) tableNumbered(ledger, filter.table)
    if (format === 'csv') yield SHEET_HEADER
    for (let after = 0; ;) {
      const numbers = findRounds(ledger, filter, { after, order: 'ASC', limit: BATCH })
      if (numbers.length === 0) return
      const written = numbers
        .map((number) => (format === 'csv' ? sheetRows : roundLine)(ledger, number))
        .filter((each) => each !== null)
      counts.rounds += written.length
      counts.leftOut += numbers.length - written.length
      counts.units = [...new Set([...counts.units, ...written.flatMap(({ unit }) => unit ?? [])])]
      yield written.map(({ text }) => text).join('')
      after = known(numbers.at(-1))
      progress(after / nextRoundNumber(ledger))
    }
  } finally {
    release()
  }
}

export function roundLine(ledger: Ledger, number: number): { text: string; unit: Currency | null } {
  const round = known(readRound(ledger, number))
  const { uid: id, game, rules } = round
  return {
    text: `${JSON.stringify(makeRound({ id, game, rules, felt: feltOf(round) }))}\n`,
    unit: gameOf(game).banked ? readSettings(ledger, round.settingsId).currency : null,
  }
}
