import { z } from 'zod'
import { rulesSchema } from '#core/holdem-bonus/rules.ts'
import { COLUMNS, JAPANESE_COLUMNS } from '#core/payout-sheet/columns.ts'
import { troubleFirst } from '#core/payout-sheet/verify.ts'
import { LANGUAGES } from '#core/table/setup.ts'
import { translator } from '#locales/translator.ts'
import { ticketSchema } from '../files/exchange.ts'
import { job } from '../handler.ts'

const SHOWN_ROWS = 300
const language = z.enum(LANGUAGES)

// The readers are loaded by the worker that needs them, and not at every launch.
export const verifyHandlers = {
  'verify.sheet': job(
    z.strictObject({ file: ticketSchema, rules: rulesSchema, language }),
    async ({ exchange, progress }, input) => {
      const [{ verifyFile }, { reportOf }] = await Promise.all([
        import('./sheet-file.ts'),
        import('./report.ts'),
      ])
      const result = await verifyFile(exchange.pathOf(input.file), input.rules, progress)
      const report = exchange.put(reportOf(translator(input.language), result))
      return { ...result, rows: troubleFirst(result.rows).slice(0, SHOWN_ROWS), report }
    },
  ),

  'verify.template': job(language, async ({ exchange }, chosen) => {
    const { CSV_START, csvLines } = await import('../files/csv.ts')
    const columns = COLUMNS.filter((column) => column !== 'rules')
    return exchange.put([
      CSV_START,
      csvLines([columns.map((column) => (chosen === 'ja' ? JAPANESE_COLUMNS[column] : column))]),
    ])
  }),
}
