import { z } from 'zod'
import { historyFilterSchema } from '#core/books/history-filter.ts'
import { job, SUPERVISED } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import type { ExportCounts } from './export.ts'
import { importRounds } from './import.ts'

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
  ),

  /** Records an uploaded round file, all or nothing. */
  'ledger.import': job(
    ticketSchema,
    ({ ledger, exchange, ...options }, file) => importRounds(ledger(), exchange.pathOf(file), options),
    {
      ...SUPERVISED,
      writes: true,
    },
  ),
}
