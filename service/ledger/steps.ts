import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import { attempt, type Refusal, refuse, Refused } from '#core/base/refusal.ts'
import { copyLedger } from '#db/backup.ts'
import { foldLog } from '#db/log.ts'
import { job, nothing } from '../calls/handler.ts'
import { auditFile } from './audit.ts'
import { backupFolder } from './backup-folder.ts'
import { backUp, copyBackup, prune } from './backups.ts'
import { readingFrom } from './holding.ts'
import { stageRestore } from './restore.ts'
import { type Salvage, soundRounds } from './sound-rounds.ts'
import { isSound } from './soundness.ts'

const optional = z.string().nullable()

/** The long parts of the ledger's handlers and of the keeper's work. A screen cannot call them. */
export const ledgerSteps = {
  'inner.is-sound': job(nothing, ({ ledgerPath }) => isSound(ledgerPath)),

  'inner.audit': job(optional, ({ ledgerPath, progress }, head) =>
    auditFile(ledgerPath, { head: head ?? undefined, progress }),
  ),

  /** Returns why the newest backup is not in the second folder, if it is not. */
  'inner.back-up': job(
    z.object({ at: z.int(), afresh: z.boolean(), newest: optional, folder: optional }),
    async ({ ledger, ledgerPath }, { at, afresh, newest, folder }): Promise<Refusal | null> => {
      if (afresh) await backUp(ledger(), 'automatic', at)
      if (!newest || !folder || fs.existsSync(path.join(folder, newest))) return null
      const file = path.join(backupFolder(ledgerPath), newest)
      try {
        if (fs.existsSync(file)) await copyBackup(file, folder, at)
        return null
      } catch (error) {
        if (error instanceof Refused) return error.refusal
        throw error
      }
    },
  ),

  'inner.back-up-now': job(nothing, ({ ledger, now }) => backUp(ledger(), 'manual', now)),

  'inner.copy': job(z.string(), async ({ exchange, progress }, source) => {
    const ticket = randomUUID()
    await readingFrom(source, (ledger) => copyLedger(ledger, exchange.pathOf(ticket)))
    return { ticket, finding: auditFile(exchange.pathOf(ticket), { progress }).finding }
  }),

  /** The same audit as a restore's, so that what is called good is never then refused. */
  'inner.check-copy': job(z.string(), ({ progress }, file) => {
    // The first release left a replaced ledger with its log beside it.
    if (fs.existsSync(`${file}-wal`)) foldLog(file)
    const audit = attempt(() => auditFile(file, { progress }))
    if (!audit.ok && audit.refusal.code === 'cancelled') refuse('cancelled')
    return audit.ok && audit.value.ok
  }),

  'inner.prune': job(z.object({ good: z.string(), flawed: z.array(z.string()) }), (_, { good, flawed }) =>
    prune(good, flawed),
  ),

  'inner.stage-restore': job(
    z.object({ file: z.string(), force: z.boolean() }),
    ({ ledgerPath, progress }, { file, force }) => stageRestore(file, ledgerPath, { force, progress }),
  ),

  'inner.salvage': job(z.string(), async ({ exchange, progress }, source) => {
    const salvage: Salvage = { rounds: 0, leftOut: [] }
    const file = await readingFrom(source, (ledger) => exchange.put(soundRounds(ledger, progress, salvage)))
    return { file, ...salvage }
  }),
}
