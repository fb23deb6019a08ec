import fs from 'node:fs'
import path from 'node:path'
import { refuse, Refused } from '#core/base/refusal.ts'
import { wordAudit, wordSalvage } from '#locales/records/audit.ts'
import { Exchange } from '#service/files/exchange.ts'
import { readBytes } from '#service/files/read.ts'
import { writeChunks } from '#service/files/write.ts'
import { backUpTo } from '#service/ledger/backups.ts'
import { locking, readingFrom } from '#service/ledger/holding.ts'
import { afresh } from '#service/ledger/remembered.ts'
import { finishRestore, stageRestore } from '#service/ledger/restore.ts'
import { type Salvage, soundRounds } from '#service/ledger/sound-rounds.ts'
import { ledgerPath } from '#service/system/paths.ts'
import {
  EXIT,
  type Exit,
  type GlobalOptions,
  print,
  printable,
  t,
  tell,
  warn,
  write,
} from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

type Options = GlobalOptions & { force?: boolean }

/** SQLite needs a real file, so a pipe passes through a temporary one. No other touches that disk, which may be full. */
async function withRealFile(file: string, work: (real: string) => Promise<void>): Promise<Exit> {
  const exchange = file === '-' ? new Exchange() : undefined
  await work(exchange?.pathOf('copy') ?? path.resolve(file)).finally(() => exchange?.remove())
  return EXIT.ok
}

export function backup(file: string, { force, ...options }: Options): Promise<Exit> {
  return withRealFile(file, async (destination) => {
    const audit = await readingFrom(ledgerPath(options.ledger), (ledger) =>
      withProgress(t('job.restore'), (progress) => backUpTo(ledger, destination, { force, progress })),
    )
    if (file === '-') for (const bytes of readBytes(destination)) await write(bytes)
    else if (options.json) await print(JSON.stringify({ backup: destination, finding: audit.finding }))
    else await print(t('cli.backedUp', { path: destination }))
    if (!audit.ok) tell([t('ledger.flawedCopyMade'), ...wordAudit(t, audit)].map(printable).join('\n'))
  })
}

export function restore(file: string, { force, ...options }: Options): Promise<Exit> {
  const ledger = ledgerPath(options.ledger)
  return withRealFile(file, (source) =>
    locking(ledger, warn, async (remembered) => {
      if (file === '-') writeChunks(source, readBytes(file))
      const staged = await withProgress(t('job.restore'), (progress) =>
        stageRestore(source, ledger, { force, progress }),
      ).catch((error: unknown) => {
        if (error instanceof Refused && error.refusal.code === 'ledger.bad-copy')
          refuse('ledger.bad-copy-choices')
        throw error
      })
      const { rounds, flaw } = staged
      const kept = finishRestore(ledger, Date.now(), null, staged)
      remembered.change(afresh(flaw))
      const lines = [
        t(flaw ? 'activity.restore-flawed' : 'activity.restore', { count: rounds }),
        ...(kept ? [t('cli.kept', { path: kept })] : []),
      ]
      await print(options.json ? JSON.stringify({ rounds, kept, finding: flaw }) : lines.join('\n'))
    }),
  )
}

export async function salvage(file: string, options: GlobalOptions): Promise<Exit> {
  const saved: Salvage = { rounds: 0, leftOut: [] }
  // It is likely to be run in a hurry, beside the last copies of a ledger.
  if (file !== '-' && fs.existsSync(file)) refuse('file.exists', { path: path.resolve(file) })
  await readingFrom(ledgerPath(options.ledger), (ledger) =>
    withProgress(t('job.export'), async (progress) => {
      const lines = soundRounds(ledger, progress, saved)
      if (file === '-') for (const line of lines) await write(line)
      else writeChunks(file, lines)
    }),
  )
  if (file === '-') tell(wordSalvage(t, saved))
  else await print(options.json ? JSON.stringify(saved) : wordSalvage(t, saved))
  return saved.leftOut.length > 0 ? EXIT.differences : EXIT.ok
}
