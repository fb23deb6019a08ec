import type { HistoryFilter } from '#core/books/history-filter.ts'
import { fillWithDemo } from '#service/demo/demo.ts'
import { readingFrom, writingTo } from '#service/ledger/holding.ts'
import { ledgerPath } from '#service/system/paths.ts'
import { type ExportCounts, exportRounds } from '#service/transfer/export.ts'
import { importRounds } from '#service/transfer/import.ts'
import { EXIT, type Exit, type GlobalOptions, print, t, tell, warn, write } from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

export async function exportLedger(
  options: GlobalOptions & HistoryFilter & { format: 'jsonl' | 'csv'; to?: number },
): Promise<Exit> {
  const {
    format,
    from,
    to: until,
    table,
    shift,
    dealer,
    player,
    seat,
    game,
    hand,
    line,
    payout,
    mark,
  } = options
  const filter = { from, until, table, shift, dealer, player, seat, game, hand, line, payout, mark }
  const counts: ExportCounts = { rounds: 0, leftOut: 0, units: [] }
  await readingFrom(ledgerPath(options.ledger), (ledger) =>
    withProgress(t('job.export'), async (progress) => {
      for (const text of exportRounds(ledger, { format, filter, progress }, counts))
        if (!(await write(text))) break
    }),
  )
  tell(t('ledger.exported', { count: counts.rounds }))
  if (counts.leftOut > 0) tell(t('ledger.leftOut', { count: counts.leftOut }))
  if (counts.units.length > 1) tell(t(`ledger.units.${format}`, { units: counts.units.join(' / ') }))
  return EXIT.ok
}

export async function importFile(file: string, options: GlobalOptions & { table?: number }): Promise<Exit> {
  const counts = await writingTo(ledgerPath(options.ledger), warn, (ledger) =>
    withProgress(t('job.import'), (progress) =>
      importRounds(ledger, file, { table: options.table, now: Date.now(), by: null, progress }),
    ),
  )
  await print(options.json ? JSON.stringify(counts) : t('ledger.imported', counts))
  return EXIT.ok
}

export async function demo({
  rounds,
  tables,
  seed,
  ...options
}: GlobalOptions & { rounds: number; tables?: number; seed: number }): Promise<Exit> {
  const path = ledgerPath(options.ledger)
  await writingTo(path, warn, (ledger) =>
    withProgress(t('job.demo'), (progress) =>
      fillWithDemo(ledger, { rounds, tables, seed, now: Date.now(), progress }),
    ),
  )
  await print(
    options.json
      ? JSON.stringify({ rounds, seed, ledger: path })
      : t('cli.demoMade', { count: rounds, path }),
  )
  if (!options.ledger) tell(t('ledger.demoInOwn', { path }))
  return EXIT.ok
}
