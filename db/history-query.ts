import type { HistoryFilter, SoughtMark } from '#core/books/history-filter.ts'
import type { Ledger } from './ledger.ts'
import { personIds } from './people.ts'

export const IS_CURRENT = 's.id NOT IN (SELECT replaces_id FROM corrections)'
export const SEAT_OF_S = 'x.round_id = s.round_id AND x.version = s.version'

const RULED = "(SELECT details ->> 'round' AS round_id FROM activity WHERE kind = 'ruling')"

/** True of the current settlement `s` of a round that has the mark. */
export const HAS_MARK: Readonly<Record<SoughtMark, string>> = {
  voided: 's.void NOTNULL',
  ruling: `+s.round_id IN ${RULED}`,
  corrected: `s.version > 1 AND EXISTS (SELECT 1 FROM settlements AS earlier JOIN corrections USING (id)
    WHERE earlier.round_id = s.round_id AND kind = 'correction')`,
  'late-stake': 'EXISTS (SELECT 1 FROM late_stakes WHERE round_id = s.round_id)',
  flagged:
    '(SELECT flag FROM notes WHERE round_id = s.round_id AND flag NOTNULL ORDER BY id DESC LIMIT 1) IS 1',
  mispaid: `EXISTS (SELECT 1 FROM mispays WHERE due <> paid
    AND id IN (SELECT max(id) FROM mispays WHERE round_id = s.round_id GROUP BY seat, bet))`,
}

/**
 * An index that lists, in round order, every round that could match: a table, and what picks its rows.
 * A broad one may list most of the ledger.
 * Chosen here: at 230,000 rounds a page takes about 1 ms at worst, and 110 ms left to SQLite (23 ms after ANALYZE).
 */
type Lead = readonly [table: string, where: string, breadth?: 'broad']

const MARK_LEADS: Readonly<Record<SoughtMark, Lead>> = {
  voided: ['settlements', 'lead.void NOTNULL'],
  corrected: ['settlements', 'lead.version > 1'],
  'late-stake': ['late_stakes', '1'],
  ruling: [RULED, '1'],
  flagged: ['notes', '1'],
  mispaid: ['mispays', '1'],
}

/** Up to this many matches are sorted. More are common enough to be met by walking back from the newest round. */
const FEW = 500

/** Someone who was renamed or merged has a row for each name, and someone unknown has none. */
function rowsOf(ledger: Ledger, role: string, name: string | undefined): Record<string, number> {
  const ids = name === undefined ? [] : personIds(ledger, name)
  return Object.fromEntries(ids.map((id, place) => [`${role}${place}`, id]))
}

const among = (rows: Record<string, number>): string =>
  `IN (${Object.keys(rows)
    .map((key) => `:${key}`)
    .join()})`

export interface HistoryQuery {
  /** Conditions on a settlement `s`. */
  readonly conditions: readonly string[]
  /** Conditions on one seat `x` of it. */
  readonly seatConditions: readonly string[]
  readonly lead: Lead | null
  /** The lead's rows, in parts that its index each gives in round order: a person has one for each of their names. */
  readonly strands: readonly string[]
  readonly values: Readonly<Record<string, unknown>>
}

export function historyQuery(ledger: Ledger, filter: HistoryFilter): HistoryQuery {
  const {
    from = 0,
    until = Number.MAX_SAFE_INTEGER,
    table,
    shift,
    dealer,
    player,
    seat,
    game,
    hand,
    line,
    payout,
    mark,
  } = filter
  const dated = filter.from !== undefined || filter.until !== undefined
  const bounds = dated
    ? ledger.get<object>(
        'SELECT min(id) AS first, max(id) AS last FROM rounds WHERE started_at >= ? AND started_at < ?',
        from,
        until,
      )
    : { first: 0, last: Number.MAX_SAFE_INTEGER }
  const rarePayout = (): boolean =>
    ledger.column(`SELECT 1 FROM settlements WHERE largest_payout >= ? LIMIT 1 OFFSET ${FEW}`, payout)
      .length === 0
  const inShift = 'round_id IN (SELECT round_id FROM settlements WHERE shift_id = :shift AND +version = 1)'
  const [players, dealers] = [rowsOf(ledger, 'player', player), rowsOf(ledger, 'dealer', dealer)]
  const byPlayer: Lead = ['seats', `player_id ${among(players)}`]
  const byDealer: Lead = ['settlements', `lead.dealer_id ${among(dealers)}`]

  const leads: (Lead | false | undefined)[] = [
    shift !== undefined && ['settlements', `lead.${inShift}`],
    mark && MARK_LEADS[mark],
    payout !== undefined &&
      rarePayout() && [
        'settlements',
        'lead.round_id IN (SELECT round_id FROM settlements WHERE largest_payout >= :payout)',
      ],
    line !== undefined && ['seats', 'line = :line'],
    hand && ['seats', 'hand = :hand'],
    player !== undefined && byPlayer,
    dealer !== undefined && byDealer,
    !!table && [
      '(SELECT id AS round_id, table_id, game FROM rounds)',
      `lead.table_id = :table${game ? ' AND lead.game = :game' : ''}`,
      'broad',
    ],
    game && ['(SELECT id AS round_id, game FROM rounds)', 'lead.game = :game', 'broad'],
  ]
  const lead = leads.find((each) => !!each) ?? null
  const strands = new Map([
    [byPlayer, Object.keys(players).map((key) => `player_id = :${key}`)],
    [byDealer, Object.keys(dealers).map((key) => `lead.dealer_id = :${key}`)],
  ])
  return {
    lead,
    strands: lead ? (strands.get(lead) ?? [lead[1]]) : ['1'],
    conditions: present([
      dated &&
        'EXISTS (SELECT 1 FROM rounds WHERE id = s.round_id AND started_at >= :from AND started_at < :until)',
      !!table && '(SELECT table_id FROM rounds WHERE id = s.round_id) = :table',
      game && '(SELECT game FROM rounds WHERE id = s.round_id) = :game',
      shift !== undefined && `+s.${inShift}`,
      dealer !== undefined && `+s.dealer_id ${among(dealers)}`,
      payout !== undefined && '+s.largest_payout >= :payout',
      mark && HAS_MARK[mark],
    ]),
    seatConditions: present([
      player !== undefined && `+x.player_id ${among(players)}`,
      seat && 'x.seat = :seat',
      hand && '+x.hand = :hand',
      line !== undefined && '+x.line = :line',
    ]),
    values: { ...filter, ...players, ...dealers, from, until, ...bounds },
  }
}

function present(conditions: (string | false | undefined)[]): string[] {
  return conditions.filter((condition) => typeof condition === 'string')
}
