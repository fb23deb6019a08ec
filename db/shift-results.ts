import { known } from '#core/base/invariant.ts'
import type { GameId } from '#core/games/games.ts'
import type { Money, Total } from '#core/money/money.ts'
import type { Ledger } from './ledger.ts'
import { type Mispay, mispaysWhere } from './mispays.ts'
import { REASON, type RevisionKind } from './round-detail.ts'

export interface ResultRow {
  /** Null for a dealer or player with no name. */
  readonly name: string | null
  readonly count: number
  readonly staked: Total
  readonly houseNet: Total
}

export interface Revision {
  readonly round: number
  readonly at: number
  readonly kind: RevisionKind
  readonly by: string
  readonly reason: string
  /** Of the round, which says whether the house has any stake in it. */
  readonly game: GameId
  readonly houseChange: Money
}

/** The id of the last record of a kind that a shift's report knows of. */
const lastAtClose = (kind: 'settlements' | 'mispays'): string => `ifnull((
    SELECT ifnull((SELECT record_id FROM chain WHERE sequence < chain_sequence AND kind = '${kind}'
      ORDER BY sequence DESC LIMIT 1), 0)
    FROM shift_closes WHERE shift_closes.id = :shift
  ), ${Number.MAX_SAFE_INTEGER})`

// A change of dealer may be booked to a shift after its close.
const UNTIL = lastAtClose('settlements')

// What a shift booked: each of its settlements, less any that one of them replaced. So a late
// correction shows in the shift that made it, and a closed shift never changes.
const BOOKED = `WITH own AS (
    SELECT s.id, replaces_id FROM settlements AS s LEFT JOIN corrections USING (id)
    WHERE s.shift_id = :shift AND s.id <= ${UNTIL}
      AND (kind IS NOT 'reassignment' OR (SELECT shift_id FROM settlements WHERE round_id = s.round_id AND version = 1) = :shift)
  ), booked AS (
    SELECT s.*, 1 AS sign FROM own CROSS JOIN settlements AS s ON s.id = own.id
    UNION ALL SELECT s.*, -1 FROM own CROSS JOIN settlements AS s ON s.id = own.replaces_id
  )`

const text = (sum: string): string => `CAST(sum(sign * ${sum}) AS TEXT)`
const BANKED = '(SELECT banked FROM rounds WHERE id = booked.round_id)'
const STAKE = "iif(result = 'void', 0, stake)"

export function resultsByBet(ledger: Ledger, shift: number): ResultRow[] {
  return ledger.all(
    `${BOOKED} SELECT bet AS name, sum(sign * (result <> 'void')) AS count, ${text(STAKE)} AS staked, ${text('-net')} AS houseNet
     FROM booked CROSS JOIN bets USING (round_id, version) WHERE ${BANKED} GROUP BY bet`,
    { shift },
  )
}

export function resultsByPlayer(ledger: Ledger, shift: number, chips: 'house' | 'practice'): ResultRow[] {
  const staked = `(SELECT ifnull(sum(${STAKE}), 0) FROM bets WHERE round_id = x.round_id AND version = x.version AND seat = x.seat)`
  return ledger.all(
    `${BOOKED} SELECT name, sum(sign) AS count, ${text(staked)} AS staked, ${text('-net')} AS houseNet
     FROM booked CROSS JOIN seats AS x USING (round_id, version) LEFT JOIN current_people AS people ON people.id = player_id
     WHERE ${chips === 'house' ? '' : 'NOT '}${BANKED}
     GROUP BY name ORDER BY name NULLS LAST`,
    { shift },
  )
}

/** The dealer of a round as it stood at the end of the shift. */
const dealerOf = (round: string): string => `(SELECT dealer_id FROM settlements
  WHERE round_id = ${round} AND settlements.id <= ${UNTIL} ORDER BY version DESC LIMIT 1)`

export function resultsByDealer(ledger: Ledger, shift: number): (ResultRow & { voids: number })[] {
  return ledger.all(
    `${BOOKED} SELECT name, sum(sign) AS count, ${text('staked')} AS staked, ${text('house_net')} AS houseNet,
       sum(sign * (void NOTNULL)) AS voids
     FROM booked LEFT JOIN current_people AS people ON people.id = ${dealerOf('booked.round_id')} GROUP BY name ORDER BY name NULLS LAST`,
    { shift },
  )
}

export function roundsByGame(
  ledger: Ledger,
  shift: number,
): { game: GameId; rounds: number; from: number; until: number }[] {
  return ledger.all(
    `SELECT game, count(*) AS rounds, min(started_at) AS "from", max(at) AS until
     FROM settlements CROSS JOIN rounds ON rounds.id = round_id WHERE shift_id = ? AND version = 1 GROUP BY game`,
    shift,
  )
}

export function voidsOf(ledger: Ledger, shift: number): { round: number; what: 'seat' | 'round' }[] {
  return ledger.all(
    `${BOOKED} SELECT round_id AS round, void AS what FROM booked WHERE void NOTNULL
     GROUP BY round_id, void HAVING sum(sign) > 0 ORDER BY round_id`,
    { shift },
  )
}

const REVISIONS = `SELECT round_id AS round, at, kind, signed_by AS by, ${REASON} AS reason, house_change AS houseChange,
    (SELECT game FROM rounds WHERE rounds.id = round_id) AS game
  FROM settlements CROSS JOIN corrections USING (id)`

export function revisionsOf(ledger: Ledger, shift: number): Revision[] {
  return ledger.all(`${REVISIONS} WHERE shift_id = :shift AND id <= ${UNTIL} ORDER BY id`, { shift })
}

/** What has been changed, since its close, in the rounds that a shift booked. */
export function revisionsSince(ledger: Ledger, shift: number): Revision[] {
  return ledger.all(
    `${BOOKED} ${REVISIONS} WHERE version > 1 AND id > ${UNTIL} AND round_id IN (SELECT round_id FROM booked) ORDER BY id`,
    { shift },
  )
}

/** The mispay records made since its close, on the rounds that a shift booked or recorded a mispay on. */
export function mispaysSince(ledger: Ledger, shift: number): Mispay[] {
  const rounds = `${BOOKED} SELECT round_id FROM booked UNION SELECT round_id FROM mispays WHERE shift_id = :shift`
  // The plus keeps SQLite from searching the chain unless one of those rounds has a mispay.
  return mispaysWhere(ledger, `round_id IN (${rounds}) AND +id > ${lastAtClose('mispays')}`, { shift })
}

export function dealerAsOf(ledger: Ledger, round: number, shift: number): string | null {
  const sql = `SELECT name FROM current_people WHERE id = ${dealerOf(':round')}`
  return ledger.column<string>(sql, { round, shift })[0] ?? null
}

const CHART_POINTS = 400

/** The house's result after each round and each correction, thinned to what a chart can show. */
export function runningResult(
  ledger: Ledger,
  shift: number,
): { round: number; corrected: 0 | 1; total: Total }[] {
  return ledger.all(
    `SELECT round, corrected, CAST(total AS TEXT) AS total FROM (
       SELECT round_id AS round, sum(house_change) OVER byId AS total, row_number() OVER byId AS place,
         count(*) OVER () AS points, version > 1 AS corrected
       FROM settlements LEFT JOIN corrections USING (id)
       WHERE shift_id = ? AND kind IS NOT 'reassignment' WINDOW byId AS (ORDER BY id)
     ) WHERE (points - place) % ((points - 1) / ${CHART_POINTS} + 1) = 0`,
    shift,
  )
}

export function stakesByRules(
  ledger: Ledger,
  shift: number,
): { game: GameId; ruleSet: number; bet: string; staked: Total }[] {
  return ledger.all(
    `${BOOKED} SELECT game, rule_set_id AS ruleSet, bet, ${text(STAKE)} AS staked
     FROM booked CROSS JOIN bets USING (round_id, version) CROSS JOIN rounds ON rounds.id = booked.round_id
     GROUP BY rule_set_id, bet`,
    { shift },
  )
}

export interface ShiftSoFar {
  readonly rounds: number
  /** From the first round's first entry to the last one's confirmation. */
  readonly ms: number
  readonly houseNet: Total
  /** The bets that were paid wrongly, made good or not. */
  readonly mispays: number
}

export function shiftSoFar(ledger: Ledger, shift: number): ShiftSoFar {
  return known(
    ledger.get<ShiftSoFar>(
      `SELECT count(*) FILTER (WHERE version = 1) AS rounds, CAST(ifnull(sum(house_change), 0) AS TEXT) AS houseNet,
         ifnull(max(at) FILTER (WHERE version = 1) - min(started_at) FILTER (WHERE version = 1), 0) AS ms,
         (SELECT count(*) FROM mispays WHERE due <> paid
           AND id IN (SELECT max(id) FROM mispays WHERE shift_id = :shift GROUP BY round_id, seat, bet)) AS mispays
       FROM settlements CROSS JOIN rounds ON rounds.id = round_id WHERE shift_id = :shift`,
      { shift },
    ),
  )
}
