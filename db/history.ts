import { known } from '#core/base/invariant.ts'
import { type HistoryFilter, type Mark, MARKS } from '#core/books/history-filter.ts'
import type { GameId } from '#core/games/games.ts'
import type { Currency } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import { HAS_MARK, type HistoryQuery, historyQuery, IS_CURRENT, SEAT_OF_S } from './history-query.ts'
import type { Ledger } from './ledger.ts'
import { seatsOf, type StoredSeat } from './round-detail.ts'
import type { Source } from './rounds.ts'
import { readSettings } from './settings.ts'

export interface HistoryRow {
  readonly number: number
  readonly table: number
  readonly startedAt: number
  readonly game: GameId
  readonly source: Source
  readonly dealer: string | null
  /** 1 if its dealer was changed after it was settled. */
  readonly reassigned: 0 | 1
  readonly board: string
  readonly dealerCards: string
  readonly currency: Currency
  readonly houseNet: Money
  readonly marks: readonly Mark[]
  /** How many mistakes the trainee made, where the round was paid first. */
  readonly mistakes: number | null
  readonly void: 'seat' | 'round' | null
  readonly seats: readonly StoredSeat[]
}

export interface Page {
  /** The round to start after, which is not itself included. */
  readonly after?: number
  readonly order: 'DESC' | 'ASC'
  readonly limit: number
}

function whereOf({ conditions, seatConditions }: HistoryQuery): string {
  const seat = `EXISTS (SELECT 1 FROM seats AS x WHERE ${[SEAT_OF_S, ...seatConditions].join(' AND ')})`
  return [IS_CURRENT, ...conditions, ...(seatConditions.length > 0 ? [seat] : [])].join(' AND ')
}

/** One page of round numbers. Each page starts from a number, so a late page costs no more than the first. */
export function findRounds(ledger: Ledger, filter: HistoryFilter, { after, order, limit }: Page): number[] {
  const query = historyQuery(ledger, filter)
  const table = query.lead?.[0] ?? 'settlements'
  const range = order === 'DESC' ? ':first AND min(:last, :after - 1)' : 'max(:first, :after + 1) AND :last'
  const found = query.strands.flatMap((picks) =>
    ledger.column<number>(
      `SELECT DISTINCT lead.round_id FROM ${table} AS lead CROSS JOIN settlements AS s ON s.round_id = lead.round_id
     WHERE ${picks} AND lead.round_id BETWEEN ${range} AND ${whereOf(query)}
     ORDER BY lead.round_id ${order} LIMIT ${limit}`,
      { ...query.values, after: after ?? (order === 'DESC' ? Number.MAX_SAFE_INTEGER : 0) },
    ),
  )
  return [...new Set(found)]
    .sort((one, other) => (order === 'DESC' ? other - one : one - other))
    .slice(0, limit)
}

export function historyRow(ledger: Ledger, number: number): HistoryRow {
  const marks = MARKS.map((mark) => `iif(${HAS_MARK[mark]}, '${mark} ', '')`).join(' || ')
  const { version, settingsId, ...row } = known(
    ledger.get<
      Omit<HistoryRow, 'currency' | 'marks' | 'seats'> & {
        version: number
        settingsId: number
        marks: string
      }
    >(
      `SELECT s.round_id AS number, s.version, table_id AS "table", started_at AS startedAt, game, source, name AS dealer, board, void,
         (SELECT json_array_length(mistakes) FROM answers WHERE round_id = s.round_id) AS mistakes,
         EXISTS (SELECT 1 FROM settlements JOIN corrections USING (id)
           WHERE round_id = s.round_id AND kind = 'reassignment') AS reassigned,
         dealer_cards AS dealerCards, house_net AS houseNet, settings_id AS settingsId, ${marks} AS marks
       FROM settlements AS s JOIN rounds ON rounds.id = s.round_id LEFT JOIN current_people AS people ON people.id = dealer_id
       WHERE s.round_id = ? ORDER BY s.version DESC LIMIT 1`,
      number,
    ),
  )
  return {
    ...row,
    currency: readSettings(ledger, settingsId).currency,
    marks: MARKS.filter((mark) => row.marks.includes(mark)),
    seats: seatsOf(ledger, number, version),
  }
}
