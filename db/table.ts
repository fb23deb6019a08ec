import { known } from '#core/base/invariant.ts'
import { type FactOf, type GameId, gameOf } from '#core/games/games.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Ledger } from './ledger.ts'
import { knownName } from './people.ts'
import { revise } from './revisions.ts'

/** How the table stands now. None of it is in the books, so it changes in place. */
export interface Table {
  /** The round in progress. */
  readonly roundId: number | null
  readonly shiftId: number | null
  readonly game: GameId
  readonly dealer: string | null
  /** The trainee works out each payout before the console shows it. */
  readonly payFirst: boolean
  readonly players: BySeat<string>
}

export function readTable(ledger: Ledger): Table {
  const row = known(
    ledger.get<Omit<Table, 'payFirst' | 'players'> & { payFirst: number; players: string }>(
      'SELECT round_id AS roundId, shift_id AS shiftId, game, dealer, pay_first AS payFirst, players FROM tables WHERE id = ?',
      ledger.table,
    ),
  )
  return { ...row, payFirst: row.payFirst === 1, players: JSON.parse(row.players) as BySeat<string> }
}

export function changeTable(ledger: Ledger, changes: Partial<Table>): void {
  const table = { ...readTable(ledger), ...changes }
  ledger.run(
    `UPDATE tables SET round_id = :roundId, shift_id = :shiftId, game = :game, dealer = :dealer,
       pay_first = :payFirst, players = :players WHERE id = :id`,
    { ...table, id: ledger.table, payFirst: Number(table.payFirst), players: JSON.stringify(table.players) },
  )
  revise(ledger, 'table')
}

export function nameSeat(ledger: Ledger, seat: Seat, name: string | null): void {
  changeTable(ledger, {
    players: { ...readTable(ledger).players, [seat]: name === null ? undefined : knownName(ledger, name) },
  })
}

/** What was keyed for a game's next round, before the table turned to something else. */
export function readSeating<G extends GameId>(ledger: Ledger, game: G): FactOf<G>[] {
  const [text] = ledger.column<string | null>(
    'SELECT seating -> ? FROM tables WHERE id = ?',
    game,
    ledger.table,
  )
  return gameOf(game)
    .factSchema.array()
    .parse(JSON.parse(text ?? '[]'))
}

export function keepSeating<G extends GameId>(ledger: Ledger, game: G, facts: readonly FactOf<G>[]): void {
  ledger.run(
    'UPDATE tables SET seating = json_patch(seating, ?) WHERE id = ?',
    JSON.stringify({ [game]: facts }),
    ledger.table,
  )
  revise(ledger, 'table')
}
