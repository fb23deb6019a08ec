import { known } from '#core/base/invariant.ts'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import type { Currency } from '#core/money/format.ts'
import type { Total } from '#core/money/money.ts'
import { type HistoryQuery, historyQuery, IS_CURRENT, SEAT_OF_S } from './history-query.ts'
import type { Ledger } from './ledger.ts'
import { settingsByUnit } from './settings.ts'

export interface HistoryTotals {
  readonly currency: Currency
  readonly rounds: number
  readonly staked: Total
  readonly houseNet: Total
  /** The gain of the seats that the filter describes, if it describes any. */
  readonly seatNet: Total | null
}

type Sums = Omit<HistoryTotals, 'currency'>

/** Amounts are never converted, so each unit that the filter finds has totals of its own. */
export function historyTotals(ledger: Ledger, filter: HistoryFilter): HistoryTotals[] {
  const query = historyQuery(ledger, filter)
  const units = settingsByUnit(ledger)
  return [...units]
    .map(([currency, ids]) => {
      const inUnit = `(SELECT settings_id FROM rounds WHERE id = s.round_id) IN (${ids.join()})`
      const conditions = units.size > 1 ? [...query.conditions, inUnit] : query.conditions
      return { currency, ...totalsOf(ledger, filter, { ...query, conditions }) }
    })
    .filter(({ rounds }) => rounds > 0)
}

/** Planned by hand: the plain sum of all current settlements takes 2.5 times a bare scan, and this 1.5 times. */
function totalsOf(ledger: Ledger, filter: HistoryFilter, query: HistoryQuery): Sums {
  const { lead, conditions, seatConditions, values } = query
  const bySeat = seatConditions.length > 0
  const seatNet = bySeat
    ? `(SELECT sum(net) FROM seats AS x WHERE ${[SEAT_OF_S, ...seatConditions].join(' AND ')})`
    : '0'
  // Practice chips, which have no stakes, are added up only where the filter keeps to their game.
  const counted = filter.game ? 'seat_net' : 'seat_net * (staked > 0)'
  // The LIMIT keeps SQLite from working out each seat's net once for the test and again for the sum.
  const sums = (sign: string, net: string, from: string, where: readonly string[]): string =>
    `SELECT ${sign}count(*) AS rounds, ${sign}sum(staked) AS staked, ${sign}sum(house_net) AS house_net, ${sign}${bySeat ? `sum(${counted})` : '0'} AS seat_net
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
    ledger.get<Sums>(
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
