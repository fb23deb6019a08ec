import type { GameId } from '#core/games/games.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export interface StackCorrection {
  readonly round: number
  /** The round's number of entries before the correction, and after it. */
  readonly before: number
  readonly after: number
}

/** Notes that a correction came while that round was being dealt, too late for its opening. */
export function deferCorrection(ledger: Ledger, correction: number, roundUid: string): void {
  addRecord(ledger, 'deferred_corrections', [roundUid], correction)
}

/** The corrections to the table's earlier rounds of a game that the opening of its `last` round did not have. */
export function correctionsSince(ledger: Ledger, game: GameId, last: number): StackCorrection[] {
  return ledger.all(
    `SELECT s.round_id AS round, replaced.entry_count AS before, s.entry_count AS after
     FROM (
       SELECT id FROM corrections WHERE id > (SELECT id FROM settlements WHERE round_id = :last AND version = 1)
       UNION SELECT id FROM deferred_corrections WHERE round_uid = (SELECT uid FROM rounds WHERE id = :last)
     ) CROSS JOIN corrections USING (id) CROSS JOIN settlements AS s USING (id)
       CROSS JOIN settlements AS replaced ON replaced.id = replaces_id CROSS JOIN rounds ON rounds.id = s.round_id
     WHERE kind = 'correction' AND table_id = :table AND game = :game AND source <> 'import' AND s.round_id <> :last ORDER BY s.id`,
    { game, last, table: ledger.table },
  )
}
