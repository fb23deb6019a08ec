import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { z } from 'zod'
import { attempt, refuse } from '#core/base/refusal.ts'
import { historyFilterSchema } from '#core/books/history-filter.ts'
import { copyLedger } from '#db/backup.ts'
import { Ledger } from '#db/ledger.ts'
import { control, job, nothing, SUPERVISED } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import { importRounds } from '../transfer/import.ts'
import { auditFile } from './audit.ts'
import { backUp, BACKUP_NAME, backupFolder, isSound, listBackups } from './backups.ts'
import { stageRestore } from './restore.ts'

const copySchema = z.union([
  z.strictObject({ backup: z.string().regex(BACKUP_NAME) }),
  z.strictObject({ file: ticketSchema }),
])

const SAMPLE_ROUNDS = 900

/** Steps of the handlers below. A screen cannot call them. */
export const innerJobs = {
  'inner.stage-restore': job(copySchema, ({ ledgerPath, exchange, progress }, copy) => {
    const source =
      'file' in copy ? exchange.pathOf(copy.file) : path.join(backupFolder(ledgerPath), copy.backup)
    return stageRestore(source, ledgerPath, progress)
  }),
  'inner.back-up': job(z.int(), ({ ledger }, at) => backUp(ledger(), 'automatic', at)),
  'inner.is-sound': job(nothing, ({ ledgerPath }) => isSound(ledgerPath)),
  'inner.make-sample': job(z.string(), async ({ now, progress }, file) => {
    const { fillWithDemo } = await import('../demo/demo.ts')
    const sample = Ledger.openToWrite(file)
    try {
      fillWithDemo(sample, { rounds: SAMPLE_ROUNDS, seed: 1, now, progress })
    } finally {
      sample.close()
    }
  }),
}

export const ledgerHandlers = {
  'job.cancel': control(z.string().max(64), ({ house }, id) => house.cancel(id)),

  'ledger.about': control(nothing, ({ house }) => ({
    path: house.path,
    backups: listBackups(house.path),
    backupProblem: house.backupProblem,
  })),

  'ledger.audit': job(z.string().max(100).nullable(), ({ ledgerPath, progress }, head) =>
    auditFile(ledgerPath, { head: head ?? undefined, progress }),
  ),

  'ledger.export': job(
    z.strictObject({ format: z.enum(['jsonl', 'csv']), filter: historyFilterSchema }),
    async ({ ledger, exchange, progress }, input) => {
      const counts = { rounds: 0, leftOut: 0 }
      const file = exchange.put(
        (await import('../transfer/export.ts')).exportRounds(ledger(), { ...input, progress }, counts),
      )
      return { file, ...counts }
    },
  ),

  'ledger.import': job(
    ticketSchema,
    ({ ledger, exchange, ...options }, file) => importRounds(ledger(), exchange.pathOf(file), options),
    {
      ...SUPERVISED,
      writes: true,
    },
  ),

  'ledger.back-up': job(nothing, ({ ledger, now }) => backUp(ledger(), 'manual', now)),

  'ledger.copy': job(nothing, async ({ ledger, exchange }) => {
    const file = randomUUID()
    await copyLedger(ledger(), exchange.pathOf(file))
    return file
  }),

  'ledger.good-backup': job(nothing, ({ ledgerPath, progress }) => {
    // The same audit as a restore's, so that what is offered is never then refused.
    const isGood = (name: string): boolean => {
      const audit = attempt(() => auditFile(path.join(backupFolder(ledgerPath), name), { progress }))
      if (!audit.ok && audit.refusal.code === 'cancelled') refuse('cancelled')
      return audit.ok && audit.value.ok
    }
    return listBackups(ledgerPath).find(({ kind, name }) => kind !== 'replaced' && isGood(name)) ?? null
  }),

  'ledger.restore': control(copySchema, ({ house, by, id }, copy) => house.restore(copy, by, id), SUPERVISED),
  'ledger.show-sample': control(z.boolean(), ({ house, id }, sample) => house.showSample(sample, id)),
}
