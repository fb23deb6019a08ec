import { z } from 'zod'
import { LANGUAGES } from '#core/device/preferences.ts'
import { feltOf, isOfGame } from '#core/games/felt-of.ts'
import { COLUMNS, JAPANESE_COLUMNS } from '#core/games/holdem-bonus/payout-sheet/columns.ts'
import { type CheckedRow, TroubleFirst } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { rulesSchema } from '#core/games/holdem-bonus/play/rules.ts'
import { translator } from '#locales/phrases/translator.ts'
import { idSchema, job, STAFF } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import { settledRound } from '../rounds/detail.ts'

const SHOWN_ROWS = 300
const language = z.enum(LANGUAGES)

// The readers are loaded by the worker that needs them, and not at every launch.
export const holdemHandlers = {
  /** Each decision of a settled round against best play. At the live table, players could see it. */
  'odds.review': job(
    idSchema,
    async ({ ledger }, number) => {
      const round = settledRound(ledger(), number)
      if (!isOfGame(round, 'holdem-bonus')) return []
      const { reviewDecisions } = await import('#core/games/holdem-bonus/odds/review.ts')
      return reviewDecisions(feltOf<'holdem-bonus'>(round))
    },
    STAFF,
  ),

  /** Checks an uploaded payout sheet. It gives the first 300 rows, wrong ones first, and the ticket of a full report. */
  'verify.sheet': job(
    z.strictObject({ file: ticketSchema, rules: rulesSchema, language }),
    async ({ exchange, progress }, input) => {
      const [{ verifyFile }, { Report }] = await Promise.all([
        import('./sheet-file.ts'),
        import('./report.ts'),
      ])
      const report = new Report(translator(input.language))
      const shown = new TroubleFirst<CheckedRow>(SHOWN_ROWS)
      const take = (row: CheckedRow): void => {
        report.add(row)
        shown.add(row, row)
      }
      const result = await verifyFile(exchange.pathOf(input.file), input.rules, take, progress)
      return { ...result, rows: shown.all, report: exchange.put(report.text(result)) }
    },
    STAFF,
  ),

  /** Makes an empty payout sheet, and gives its ticket. */
  'verify.template': job(
    language,
    async ({ exchange }, chosen) => {
      const { CSV_START, csvLines } = await import('../files/csv.ts')
      const columns = COLUMNS.filter((column) => column !== 'rules')
      return exchange.put([
        CSV_START,
        csvLines([columns.map((column) => (chosen === 'ja' ? JAPANESE_COLUMNS[column] : column))]),
      ])
    },
    STAFF,
  ),
}
