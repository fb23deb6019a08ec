import { z } from 'zod'
import { historyFilterSchema } from '#core/books/history-filter.ts'
import { job, PIT, SUPERVISED } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import { tablesDealing } from '../rounds/open-round.ts'
import type { ExportCounts } from './export.ts'
import { checkImport, importRounds } from './import.ts'

export const transferHandlers = {
  /** Writes the rounds that match a filter, and gives the file's ticket. */
  'ledger.export': job(
    z.strictObject({ format: z.enum(['jsonl', 'csv']), filter: historyFilterSchema }),
    async ({ ledger, exchange, progress }, input) => {
      const counts: ExportCounts = { rounds: 0, leftOut: 0, units: [] }
      const file = exchange.put(
        (await import('./export.ts')).exportRounds(ledger(), { ...input, progress }, counts),
      )
      return { file, ...counts }
    },
    PIT,
  ),

  /** Checks an uploaded round file and writes nothing. `dealing` has the tables that an import would hold up in the middle of a round. */
  'ledger.check-import': job(ticketSchema, ({ ledger, exchange, progress }, file) => ({
    ...checkImport(ledger(), exchange.pathOf(file), progress),
    dealing: tablesDealing(ledger()),
  })),

  /** Records an uploaded round file at the table, all or nothing. */
  'ledger.import': job(
    ticketSchema,
    ({ ledger, exchange, ...options }, file) => importRounds(ledger(), exchange.pathOf(file), options),
    {
      ...SUPERVISED,
      writes: true,
    },
  ),
}
