import type { WithEntries } from '#core/games/felt-of.ts'
import { type GameId, gameOf } from '#core/games/games.ts'
import { makeStep, parseStep } from '#core/round/step-text.ts'
import type { Ledger } from './ledger.ts'
import { readRuleSet, ruleSetId } from './rule-sets.ts'

export type Source = 'table' | 'import' | 'demo'

export interface Round extends WithEntries {
  readonly number: number
  readonly table: number
  readonly uid: string
  readonly settingsId: number
  readonly source: Source
  readonly startedAt: number
}

export function addRound(ledger: Ledger, round: Omit<Round, 'number' | 'table' | 'entries'>): Round {
  const { uid, game, rules, settingsId, source, startedAt } = round
  const number = ledger.run(
    'INSERT INTO rounds (uid, game, banked, rule_set_id, settings_id, source, started_at, table_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...[
      uid,
      game,
      Number(gameOf(game).banked),
      ruleSetId(ledger, game, rules),
      settingsId,
      source,
      startedAt,
      ledger.table,
    ],
  )
  return { ...round, number, table: ledger.table, entries: [] }
}

export function addEntries(ledger: Ledger, round: Round, entries: Round['entries']): Round {
  const insert = ledger.statement('INSERT INTO entries (round_id, sequence, at, step) VALUES (?, ?, ?, ?)')
  const game = gameOf(round.game)
  entries.forEach(({ at, step }, index) =>
    insert.run(round.number, round.entries.length + index, at, makeStep(game, step)),
  )
  return { ...round, entries: [...round.entries, ...entries] }
}

// Each key reads its round twice, and checking every entry again was a tenth of a busy host's work.
const parsed = new Map<string, Round['entries'][number]['step']>()
const MOST_PARSED = 4000

function stepOf(game: GameId, text: string): Round['entries'][number]['step'] {
  const key = game + text
  const step = parsed.get(key) ?? parseStep(gameOf(game), text)
  if (parsed.size >= MOST_PARSED) parsed.clear()
  parsed.set(key, step)
  return step
}

export function readRound(ledger: Ledger, number: number): Round | undefined {
  const found = ledger.get<Omit<Round, 'entries' | 'rules'> & { ruleSet: number }>(
    `SELECT id AS number, table_id AS "table", uid, game, rule_set_id AS ruleSet, settings_id AS settingsId, source, started_at AS startedAt
     FROM rounds WHERE id = ?`,
    number,
  )
  if (!found) return undefined
  const { ruleSet, ...row } = found
  const entries = ledger
    .tuples<[number, string]>('SELECT at, step FROM entries WHERE round_id = ? ORDER BY sequence', number)
    .map(([at, text]) => ({ at, step: stepOf(row.game, text) }))
  return { ...row, rules: readRuleSet(ledger, row.game, ruleSet), entries }
}

/** Only for a round that was never settled: a trigger refuses any other. */
export function dropRound(ledger: Ledger, number: number): void {
  ledger.run('DELETE FROM entries WHERE round_id = ?', number)
  ledger.run('DELETE FROM rounds WHERE id = ?', number)
}

export function nextRoundNumber(ledger: Ledger): number {
  return (ledger.column<number | null>('SELECT max(id) FROM rounds')[0] ?? 0) + 1
}

/** The latest settled round that was dealt at this table, of one game or of any. */
export function lastDealtRound(ledger: Ledger, game: GameId | null = null): number | undefined {
  const sql = `SELECT id FROM rounds WHERE table_id = :table AND source <> 'import' ${game ? 'AND game = :game' : ''}
    AND id IS NOT (SELECT round_id FROM tables WHERE tables.id = :table) ORDER BY id DESC LIMIT 1`
  return ledger.column<number>(sql, { table: ledger.table, game })[0]
}

export function roundWithUid(ledger: Ledger, uid: string): number | undefined {
  return ledger.column<number>('SELECT id FROM rounds WHERE uid = ?', uid)[0]
}

/** The round as it stood after that many entries. */
export function asOf(round: Round, entryCount: number): Round {
  return { ...round, entries: round.entries.slice(0, entryCount) }
}
