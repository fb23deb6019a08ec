import { type HistoryFilter, type Mark, MARKS } from '#core/books/history-filter.ts'
import { known } from '#core/invariant.ts'
import type { Money, Total } from '#core/money/money.ts'
import type { GameId } from '#core/round/game.ts'
import { HAS_MARK, type HistoryQuery, historyQuery } from './history-query.ts'
import type { Ledger } from './ledger.ts'
import { seatsOf, type StoredSeat } from './round-detail.ts'
import type { Source } from './rounds.ts'

export interface HistoryRow {
  readonly number: number
  readonly startedAt: number
  readonly game: GameId
  readonly source: Source
  readonly dealer: string | null
  readonly board: string
  readonly dealerCards: string
  readonly houseNet: Money
  readonly marks: readonly Mark[]
  /** How many mistakes the trainee made, where the round was paid first. */
  readonly mistakes: number | null
  readonly void: 'seat' | 'round' | null
  readonly seats: readonly StoredSeat[]
}

export interface HistoryTotals {
  readonly rounds: number
  readonly staked: Total
  readonly houseNet: Total
  /** The gain of the seats that the filter describes, if it describes any. */
  readonly seatNet: Total | null
}

export interface Page {
  /** The round to start after, which is not itself included. */
  readonly after?: number
  readonly order: 'DESC' | 'ASC'
  readonly limit: number
}

const IS_CURRENT = 's.id NOT IN (SELECT replaces_id FROM corrections)'
const SEAT_OF_S = 'x.round_id = s.round_id AND x.version = s.version'

function whereOf({ conditions, seatConditions }: HistoryQuery): string {
  const seat = `EXISTS (SELECT 1 FROM seats AS x WHERE ${[SEAT_OF_S, ...seatConditions].join(' AND ')})`
  return [IS_CURRENT, ...conditions, ...(seatConditions.length > 0 ? [seat] : [])].join(' AND ')
}

/** One page of round numbers. Each page starts from a number, so a late page costs no more than the first. */
export function findRounds(ledger: Ledger, filter: HistoryFilter, { after, order, limit }: Page): number[] {
  const query = historyQuery(ledger, filter)
  const [table, picks] = query.lead ?? ['settlements', '1']
  const range = order === 'DESC' ? ':first AND min(:last, :after - 1)' : 'max(:first, :after + 1) AND :last'
  return ledger.column(
    `SELECT DISTINCT lead.round_id FROM ${table} AS lead CROSS JOIN settlements AS s ON s.round_id = lead.round_id
     WHERE ${picks} AND lead.round_id BETWEEN ${range} AND ${whereOf(query)}
     ORDER BY lead.round_id ${order} LIMIT ${limit}`,
    { ...query.values, after: after ?? (order === 'DESC' ? Number.MAX_SAFE_INTEGER : 0) },
  )
}

export function historyRow(ledger: Ledger, number: number): HistoryRow {
  const marks = MARKS.map((mark) => `iif(${HAS_MARK[mark]}, '${mark} ', '')`).join(' || ')
  const { version, ...row } = known(
    ledger.get<Omit<HistoryRow, 'marks' | 'seats'> & { version: number; marks: string }>(
      `SELECT s.round_id AS number, s.version, started_at AS startedAt, game, source, name AS dealer, board, void,
         (SELECT json_array_length(mistakes) FROM answers WHERE round_id = s.round_id) AS mistakes,
         dealer_cards AS dealerCards, house_net AS houseNet, ${marks} AS marks
       FROM settlements AS s JOIN rounds ON rounds.id = s.round_id LEFT JOIN people ON people.id = dealer_id
       WHERE s.round_id = ? ORDER BY s.version DESC LIMIT 1`,
      number,
    ),
  )
  return {
    ...row,
    marks: MARKS.filter((mark) => row.marks.includes(mark)),
    seats: seatsOf(ledger, number, version),
  }
}

export function historyTotals(ledger: Ledger, filter: HistoryFilter): HistoryTotals {
  const query = historyQuery(ledger, filter)
  const { lead, conditions, seatConditions, values } = query
  const bySeat = seatConditions.length > 0
  const seatNet = bySeat
    ? `(SELECT sum(net) FROM seats AS x WHERE ${[SEAT_OF_S, ...seatConditions].join(' AND ')})`
    : '0'
  // Practice chips, which have no stakes, are added up only where the filter keeps to their game.
  const counted = filter.game ? 'seat_net' : 'seat_net * (staked > 0)'
  // The LIMIT keeps SQLite from working out each seat's net once for the test and again for the sum.
  const sums = (sign: string, net: string, from: string, where: readonly string[]): string =>
    `SELECT ${sign}count(*) AS rounds, ${sign}sum(staked) AS staked, ${sign}sum(house_net) AS house_net, ${sign}sum(${counted}) AS seat_net
     FROM (SELECT staked, house_net, ${net} AS seat_net FROM ${from}
       WHERE ${['1', ...where].join(' AND ')} ${bySeat && net === seatNet ? 'LIMIT -1' : ''})
     WHERE seat_net NOTNULL`
  // Few settlements are ever replaced. A filter that finds few asks it of each, and a broad one takes them off afterwards.
  const finds = (lead && lead[2] !== 'broad') || filter.payout !== undefined ? 'few' : 'most'
  const where = finds === 'few' ? [...conditions, IS_CURRENT] : conditions
  const every =
    lead?.[0] === 'seats'
      ? sums(
          '+',
          'seats_net',
          `${seatsLedBy(lead[1], seatConditions)} CROSS JOIN settlements AS s USING (round_id, version)`,
          where,
        )
      : sums('+', seatNet, 'settlements AS s', [...narrowing(filter, lead), ...where])
  const replaced = sums(
    '-',
    seatNet,
    'corrections CROSS JOIN settlements AS s ON s.id = replaces_id',
    conditions,
  )
  const totals = known(
    ledger.get<HistoryTotals>(
      `SELECT sum(rounds) AS rounds, CAST(ifnull(sum(staked), 0) AS TEXT) AS staked,
         CAST(ifnull(sum(house_net), 0) AS TEXT) AS houseNet, CAST(ifnull(sum(seat_net), 0) AS TEXT) AS seatNet
       FROM (${finds === 'few' ? every : `${every} UNION ALL ${replaced}`})`,
      values,
    ),
  )
  return { ...totals, seatNet: bySeat ? totals.seatNet : null }
}

/** Each settlement's matching seats, summed, read straight from the index that finds them. */
function seatsLedBy(picks: string, seatConditions: readonly string[]): string {
  const where = [picks, 'round_id BETWEEN :first AND :last', ...seatConditions]
  return `(SELECT round_id, version, sum(net) AS seats_net FROM seats AS x WHERE ${where.join(' AND ')} GROUP BY round_id, version)`
}

/** Spares a scan of every settlement. A broad index would spare little. */
function narrowing({ from, until }: HistoryFilter, lead: HistoryQuery['lead']): string[] {
  if (lead && lead[2] !== 'broad')
    return [
      `s.round_id IN (SELECT round_id FROM ${lead[0]} AS lead WHERE ${lead[1]} AND round_id BETWEEN :first AND :last)`,
    ]
  return (from ?? until) === undefined ? [] : ['s.round_id BETWEEN :first AND :last']
}
