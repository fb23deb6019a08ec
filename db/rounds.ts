import { gameOf } from '#core/games.ts'
import type { Entry } from '#core/round/entries.ts'
import type { GameId } from '#core/round/game.ts'
import { makeStep, parseStep } from '#core/round/step-text.ts'
import type { Ledger } from './ledger.ts'
import { ruleSetId } from './settings.ts'

export type Source = 'table' | 'import' | 'demo'

export interface Round {
  readonly number: number
  readonly uid: string
  readonly game: GameId
  readonly rules: unknown
  readonly settingsId: number
  readonly source: Source
  readonly startedAt: number
  readonly entries: readonly Entry[]
}

export function addRound(ledger: Ledger, round: Omit<Round, 'number' | 'entries'>): Round {
  const { uid, game, rules, settingsId, source, startedAt } = round
  const number = ledger.run(
    'INSERT INTO rounds (uid, game, banked, rule_set_id, settings_id, source, started_at) VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[
      uid,
      game,
      Number(gameOf(game).banked),
      ruleSetId(ledger, game, rules),
      settingsId,
      source,
      startedAt,
    ],
  )
  return { ...round, number, entries: [] }
}

export function addEntries(ledger: Ledger, round: Round, entries: readonly Entry[]): Round {
  const insert = ledger.statement('INSERT INTO entries VALUES (?, ?, ?, ?)')
  const game = gameOf(round.game)
  entries.forEach(({ at, step }, index) =>
    insert.run(round.number, round.entries.length + index, at, makeStep(game, step)),
  )
  return { ...round, entries: [...round.entries, ...entries] }
}

export function readRound(ledger: Ledger, number: number): Round | undefined {
  const row = ledger.get<Omit<Round, 'entries'> & { rules: string }>(
    `SELECT rounds.id AS number, uid, rounds.game, rules, settings_id AS settingsId, source, started_at AS startedAt
     FROM rounds JOIN rule_sets ON rule_sets.id = rule_set_id WHERE rounds.id = ?`,
    number,
  )
  if (!row) return undefined
  const game = gameOf(row.game)
  const entries = ledger
    .tuples<[number, string]>('SELECT at, step FROM entries WHERE round_id = ? ORDER BY sequence', number)
    .map(([at, text]) => ({ at, step: parseStep(game, text) }))
  return { ...row, rules: JSON.parse(row.rules), entries }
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
  const sql = `SELECT id FROM rounds WHERE source <> 'import' ${game ? 'AND game = ?' : ''}
    AND id IS NOT (SELECT round_id FROM table_state) ORDER BY id DESC LIMIT 1`
  return ledger.column<number>(sql, ...(game ? [game] : []))[0]
}

export function roundWithUid(ledger: Ledger, uid: string): number | undefined {
  return ledger.column<number>('SELECT id FROM rounds WHERE uid = ?', uid)[0]
}
