import { refuse } from '#core/base/refusal.ts'
import { FIRST_TABLE, MOST_TABLES } from '#core/table/tables.ts'
import { addSettings, readSettings } from '#db/settings.ts'
import { openTest } from '#db/table-tests.ts'
import { readTable } from '#db/table.ts'
import { addTable, everyTable, isRetired, setRetired } from '#db/tables.ts'
import { atTable, type Context, log } from '../calls/handler.ts'
import { dropEmptyRound, openRound } from '../rounds/open-round.ts'
import { checkTableName } from '../settings/handlers.ts'

/** It starts with the game and the settings of the call's table. Returns its number. */
export function openNewTable(context: Context, tableName: string): number {
  const { ledger, now } = context
  if (everyTable(ledger).length >= MOST_TABLES) refuse('school.too-many', { count: MOST_TABLES })
  const added = addTable(ledger, readTable(ledger).game)
  checkTableName(added, tableName)
  addSettings(added, now, { ...readSettings(ledger), tableName })
  log(atTable(context, added.table), 'table-added', { table: added.table })
  return added.table
}

export function retire(context: Context, retired: boolean): void {
  const { ledger } = context
  if (isRetired(ledger) === retired) refuse('books.no-change')
  if (retired) {
    if (ledger.table === FIRST_TABLE) refuse('school.first-table')
    dropEmptyRound(context)
    if (openRound(ledger) ?? openTest(ledger) ?? readTable(ledger).shiftId) refuse('school.in-use')
  }
  setRetired(ledger, retired)
  log(context, retired ? 'table-retired' : 'table-reopened', { table: ledger.table })
}
