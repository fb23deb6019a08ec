import type { Period } from '#core/base/period.ts'
import { HAS_MARK, IS_CURRENT } from './history-query.ts'
import type { Ledger } from './ledger.ts'
import type { ResultRow } from './shift-results.ts'

/** The rounds that were started in a period, at one table or at all, under any of these versions of the settings. */
export interface Scope extends Period {
  readonly table: number | null
  readonly settingsIds: readonly number[]
}

export interface PeriodRow extends ResultRow {
  readonly voids: number
  readonly corrections: number
  readonly mispays: number
}

const GROUPS = {
  all: 'NULL',
  table: 'CAST(table_id AS TEXT)',
  day: "strftime('%Y-%m-%d', started_at / 1000, 'unixepoch', 'localtime')",
  month: "strftime('%Y-%m', started_at / 1000, 'unixepoch', 'localtime')",
  dealer: '(SELECT name FROM current_people WHERE id = s.dealer_id)',
}

const ROUNDS = 'rounds CROSS JOIN settlements AS s ON s.round_id = rounds.id'
const IN_SCOPE = `started_at >= :from AND started_at < :until AND +table_id = ifnull(:table, table_id)
  AND settings_id IN (SELECT value FROM json_each(:ids)) AND ${IS_CURRENT}`

const valuesOf = ({ settingsIds, ...scope }: Scope): object => ({
  ...scope,
  ids: JSON.stringify(settingsIds),
})
const text = (amount: string): string => `CAST(sum(${amount}) AS TEXT)`

/** Each round counts as it stands today, as it does in History. */
export function resultsBy(ledger: Ledger, group: keyof typeof GROUPS, scope: Scope): PeriodRow[] {
  return ledger.all(
    `SELECT ${GROUPS[group]} AS name, count(*) AS count, ${text('staked')} AS staked, ${text('house_net')} AS houseNet,
       sum(${HAS_MARK.voided}) AS voids, sum(${HAS_MARK.corrected}) AS corrections, sum(${HAS_MARK.mispaid}) AS mispays
     FROM ${ROUNDS} WHERE ${IN_SCOPE} GROUP BY 1 ORDER BY ${group === 'table' ? 'table_id' : '1'} NULLS LAST`,
    valuesOf(scope),
  )
}

export function betResults(ledger: Ledger, scope: Scope): ResultRow[] {
  return ledger.all(
    `SELECT bet AS name, sum(result <> 'void') AS count, ${text("iif(result = 'void', 0, stake)")} AS staked, ${text('-net')} AS houseNet
     FROM ${ROUNDS} CROSS JOIN bets USING (round_id, version) WHERE banked AND ${IN_SCOPE} GROUP BY bet`,
    valuesOf(scope),
  )
}
