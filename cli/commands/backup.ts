import path from 'node:path'
import { Exchange } from '#service/files/exchange.ts'
import { readBytes } from '#service/files/read.ts'
import { backUpTo } from '#service/ledger/backups.ts'
import { locking, readingFrom } from '#service/ledger/holding.ts'
import { finishRestore, stageRestore } from '#service/ledger/restore.ts'
import { ledgerPath } from '#service/system/paths.ts'
import { EXIT, type Exit, type GlobalOptions, print, t, write } from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

/** SQLite needs a real file, so a pipe passes through a temporary one. */
async function withExchange(work: (exchange: Exchange) => Promise<void>): Promise<Exit> {
  const exchange = new Exchange()
  await work(exchange).finally(() => exchange.remove())
  return EXIT.ok
}

export function backup(file: string, options: GlobalOptions): Promise<Exit> {
  return withExchange(async (exchange) => {
    const destination = file === '-' ? exchange.pathOf('backup') : path.resolve(file)
    await readingFrom(ledgerPath(options.ledger), (ledger) => backUpTo(ledger, destination))
    if (file === '-') for (const bytes of readBytes(destination)) await write(bytes)
    else
      await print(
        options.json ? JSON.stringify({ backup: destination }) : t('cli.backedUp', { path: destination }),
      )
  })
}

export function restore(file: string, options: GlobalOptions): Promise<Exit> {
  const ledger = ledgerPath(options.ledger)
  return withExchange((exchange) =>
    locking(ledger, async () => {
      const source = file === '-' ? exchange.pathOf(exchange.put(readBytes(file))) : path.resolve(file)
      const rounds = await withProgress(t('job.restore'), (progress) =>
        stageRestore(source, ledger, progress),
      )
      const kept = finishRestore(ledger, Date.now(), null, rounds)
      const lines = [
        t('activity.restore', { count: rounds }),
        ...(kept ? [t('cli.kept', { path: kept })] : []),
      ]
      await print(options.json ? JSON.stringify({ rounds, kept }) : lines.join('\n'))
    }),
  )
}
