import { refuse } from '#core/base/refusal.ts'
import type { GameId } from '#core/games/games.ts'
import type { SchoolTable } from '#core/table/tables.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

export function listTables(ledger: Ledger): SchoolTable[] {
  return ledger
    .tuples<[number, string | null, number]>(
      `SELECT id, (SELECT settings ->> 'tableName' FROM settings WHERE table_id = tables.id ORDER BY id DESC LIMIT 1), retired
       FROM tables ORDER BY id`,
    )
    .map(([id, name, retired]) => ({ id, name: name ?? '', retired: retired === 1 }))
}

/** The ledger from each of its tables, retired ones too. */
export function everyTable(ledger: Ledger): Ledger[] {
  return ledger.column<number>('SELECT id FROM tables ORDER BY id').map((id) => ledger.at(id))
}

/** For a number that a caller gave. */
export function tableNumbered(ledger: Ledger, table: number): Ledger {
  if (table === ledger.table || ledger.get('SELECT 1 FROM tables WHERE id = ?', table))
    return ledger.at(table)
  return refuse('school.no-table', { table })
}

export function addTable(ledger: Ledger, game: GameId): Ledger {
  revise(ledger, 'school')
  return ledger.at(
    ledger.run(
      `INSERT INTO tables (game, pay_first, players, seating, bookmark, started_mispays, leavers, summons, retired)
       VALUES (?, 0, '{}', '{}', 'null', '[]', 'null', 'null', 0)`,
      game,
    ),
  )
}

export function isRetired(ledger: Ledger): boolean {
  return ledger.column('SELECT retired FROM tables WHERE id = ?', ledger.table)[0] === 1
}

export function setRetired(ledger: Ledger, retired: boolean): void {
  ledger.run('UPDATE tables SET retired = ? WHERE id = ?', Number(retired), ledger.table)
  revise(ledger, 'school')
}
