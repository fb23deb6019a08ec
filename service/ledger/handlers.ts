import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { z } from 'zod'
import { attempt, refuse } from '#core/base/refusal.ts'
import { copyLedger } from '#db/backup.ts'
import { job, nothing, SUPERVISED } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import { auditFile } from './audit.ts'
import { backUp, BACKUP_NAME, backupFolder, isSound, listBackups } from './backups.ts'
import { ledgerControl, type LedgerControls } from './controls.ts'
import { finishRestore, stageRestore } from './restore.ts'

const copySchema = z.union([
  z.strictObject({ backup: z.string().regex(BACKUP_NAME) }),
  z.strictObject({ file: ticketSchema }),
])

/** Steps of the handlers below. A screen cannot call them. */
export const ledgerSteps = {
  'inner.stage-restore': job(copySchema, ({ ledgerPath, exchange, progress }, copy) => {
    const source =
      'file' in copy ? exchange.pathOf(copy.file) : path.join(backupFolder(ledgerPath), copy.backup)
    return stageRestore(source, ledgerPath, progress)
  }),
  'inner.back-up': job(z.int(), ({ ledger }, at) => backUp(ledger(), 'automatic', at)),
  'inner.is-sound': job(nothing, ({ ledgerPath }) => isSound(ledgerPath)),
}

function restore(
  { held, jobs, now, by, id }: LedgerControls,
  copy: z.infer<typeof copySchema>,
): Promise<void> {
  return held.exclusively(async () => {
    const rounds = await jobs.run<number>({ name: 'inner.stage-restore', input: copy, id })
    await jobs.stop()
    held.reopen(held.path, () => finishRestore(held.path, now, by, rounds))
  })
}

export const ledgerHandlers = {
  /** Stops the job that was sent with this `id`. */
  'job.cancel': ledgerControl(z.string().max(64), ({ jobs }, id) => jobs.cancel(id)),

  /** Where the ledger is, and its backups. */
  'ledger.about': ledgerControl(nothing, ({ held, backups }) => ({
    path: held.path,
    backups: listBackups(held.path),
    backupProblem: backups.problem,
  })),

  /** Audits the ledger, against a printed chain head if one is given. */
  'ledger.audit': job(z.string().max(100).nullable(), ({ ledgerPath, progress }, head) =>
    auditFile(ledgerPath, { head: head ?? undefined, progress }),
  ),

  /** Makes a backup beside the ledger. */
  'ledger.back-up': job(nothing, ({ ledger, now }) => backUp(ledger(), 'manual', now)),

  /** Makes a copy of the ledger to download, and gives its ticket. */
  'ledger.copy': job(nothing, async ({ ledger, exchange }) => {
    const file = randomUUID()
    await copyLedger(ledger(), exchange.pathOf(file))
    return file
  }),

  /** The latest backup that passes an audit. */
  'ledger.good-backup': job(nothing, ({ ledgerPath, progress }) => {
    // The same audit as a restore's, so that what is offered is never then refused.
    const isGood = (name: string): boolean => {
      const audit = attempt(() => auditFile(path.join(backupFolder(ledgerPath), name), { progress }))
      if (!audit.ok && audit.refusal.code === 'cancelled') refuse('cancelled')
      return audit.ok && audit.value.ok
    }
    return listBackups(ledgerPath).find(({ kind, name }) => kind !== 'replaced' && isGood(name)) ?? null
  }),

  /** Puts back one of the ledger's backups, or an uploaded copy. */
  'ledger.restore': ledgerControl(copySchema, restore, SUPERVISED),
}
