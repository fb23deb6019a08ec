import type { GameId } from '#core/games/games.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import type { Ledger } from './ledger.ts'

/**
 * The canonical encoding of final records, version 1: these values, in this order, as JSON. A
 * migration that moves a column changes the SQL here so that the values stay the same.
 */
export const ENCODING = 'tableside/1'

const FIELDS = {
  people: 'name',
  renamings: 'at, person_id, goes_by_id, signed_by',
  rule_sets: 'game, rules',
  settings: 'at, settings',
  shifts: 'opened_at, source',
  corrections: 'replaces_id, kind, signed_by, reason',
  mispays: 'round_id, seat, bet, due, paid, made_good, tray_change, shift_id, at, signed_by',
  notes: 'round_id, at, text, flag, signed_by',
  tray_counts: 'shift_id, at, moment, total, chips',
  chip_movements: 'shift_id, at, kind, amount, player_id, signed_by, reverses_id',
  shift_closes: 'at, settings_id, figures, chain_sequence',
  supervisors: 'at, name, pin_hash',
  tests: 'at, person_id, signed_by, settings_id, plan',
  test_ends: 'at, ending, procedure',
  answers:
    'at, person_id, round_id, test_id, topic, question, answers, mistakes, calls, ms, overpaid, underpaid',
  excuses: 'at, signed_by, reason',
  activity: 'at, kind, signed_by, details',
  late_stakes: 'round_id, shift_id, at, seat, bet, was, became, signed_by',
  deferred_corrections: 'round_uid',
  blind_counts: 'shift_id, at, total, chips',
  practices: 'at, person_id, settings_id, test_id, again_id, plan',
  practice_rounds: 'practice_id, at, ms, whole, staged, acts, marks',
  practice_ends: 'at, ending',
  exams: 'at, signed_by, settings_id, seed, plan, recipes, candidates',
  papers: 'exam_id',
  extra_times: 'at, exam_id, person_id, minutes, lapsed, signed_by',
  exam_closes: 'at, signed_by',
  card_comments: 'at, person_id, period_from, period_until, text, signed_by',
} as const

export type PlainKind = keyof typeof FIELDS
export type RecordKind = PlainKind | 'settlements'
export const RECORD_KINDS = [...Object.keys(FIELDS), 'settlements'] as RecordKind[]

/** Columns that came after a kind's release. In older records, whose hashes must not change, they are null, or the first table. */
const LATER_FIELDS: Partial<Record<PlainKind, string>> = {
  mispays: 'cut_version, restated_version',
  shift_closes: 'note',
  ...{ settings: 'table_id', shifts: 'table_id', tests: 'table_id', activity: 'table_id' },
  answers: 'table_id',
}

export type Value = string | number | null

function columnsOf(kind: PlainKind): string[] {
  return [FIELDS[kind], LATER_FIELDS[kind] ?? []].flat().join(', ').split(', ')
}

/** A record's values as they are hashed: later columns count only up to the last that holds something. */
export function canonical(kind: PlainKind, values: readonly Value[]): Value[] {
  const released = FIELDS[kind].split(', ').length
  const nothing = LATER_FIELDS[kind] === 'table_id' ? FIRST_TABLE : null
  return values.slice(0, Math.max(released, values.findLastIndex((value) => value !== nothing) + 1))
}

export function insertRecord(
  ledger: Ledger,
  kind: PlainKind,
  values: readonly Value[],
  id: number | null,
): number {
  const columns = columnsOf(kind).slice(0, values.length)
  return ledger.run(
    `INSERT INTO ${kind} (id, ${columns.join()}) VALUES (?${', ?'.repeat(values.length)})`,
    id,
    ...values,
  )
}

export function readRecord(ledger: Ledger, kind: PlainKind, id: number): Value[] | undefined {
  const [values] = ledger.tuples<Value[]>(`SELECT ${columnsOf(kind).join()} FROM ${kind} WHERE id = ?`, id)
  return values && canonical(kind, values)
}

export type RoundValues = [
  round: number,
  version: number,
  entryCount: number,
  game: GameId,
  ruleSet: number,
  engine: number,
  ...others: Value[],
]

export type SettlementRecord = [
  round: RoundValues,
  /** These three are what a replay of the entries must give again. */
  summary: Value[],
  seats: Value[][],
  bets: Value[][],
  players: Value[],
  entries: [at: number, step: string][],
  /** Left out for the first. */
  table?: Value,
]

export function readSettlementRecord(ledger: Ledger, id: number): SettlementRecord | undefined {
  const [row] = ledger.tuples<RoundValues>(
    `SELECT round_id, version, entry_count, game, rule_set_id, engine, uid, banked, settings_id, source, started_at,
       shift_id, dealer_id, at, house_change, board, dealer_cards, void, staked, largest_payout, house_net, table_id
     FROM settlements JOIN rounds ON rounds.id = round_id WHERE settlements.id = ?`,
    id,
  )
  if (!row) return undefined
  const [round, version, entryCount] = row
  const table = row.pop()
  const summary = row.splice(-6)
  const seats = ledger.tuples<Value[]>(
    'SELECT seat, outcome, cards, hand, line, net, player_id FROM seats WHERE round_id = ? AND version = ? ORDER BY seat',
    round,
    version,
  )
  const bets = ledger.tuples<Value[]>(
    'SELECT seat, bet, stake, result, net FROM bets WHERE round_id = ? AND version = ? ORDER BY seat, bet',
    round,
    version,
  )
  const entries = ledger.tuples<[number, string]>(
    'SELECT at, step FROM entries WHERE round_id = ? AND sequence < ? ORDER BY sequence',
    round,
    entryCount,
  )
  const record: SettlementRecord = [
    row,
    summary,
    seats,
    bets,
    seats.map((seat) => seat.pop() ?? null),
    entries,
  ]
  if (table !== FIRST_TABLE) record.push(table)
  return record
}
