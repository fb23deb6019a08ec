import fs from 'node:fs'
import { z } from 'zod'
import { refuse, Refused } from '#core/base/refusal.ts'
import type { Audit, Finding } from '#core/books/findings.ts'
import { nothing, STAFF, SUPERVISED } from '../calls/handler.ts'
import { ticketSchema } from '../files/exchange.ts'
import { BACKUP_NAME } from './backup-folder.ts'
import { ledgerControl, type LedgerControls } from './controls.ts'
import { afresh } from './remembered.ts'
import { finishRestore, type Staged, startAfresh } from './restore.ts'
import { makeSecondFolder } from './second-folder.ts'
import type { Backup } from './shelf.ts'
import type { Salvage } from './sound-rounds.ts'

const backupSchema = z.strictObject({ backup: z.string().regex(BACKUP_NAME), second: z.boolean().optional() })
const uploadSchema = z.strictObject({ file: ticketSchema })
const copySchema = z.union([backupSchema, uploadSchema])
const force = { force: z.boolean().optional() }
const restoreSchema = z.union([backupSchema.extend(force), uploadSchema.extend(force)])

function pathOf({ keeper, exchange }: LedgerControls, copy: z.infer<typeof copySchema>): string {
  return 'file' in copy ? exchange.pathOf(copy.file) : keeper.shelf.find(copy.backup, copy.second).path
}

/** Closes the ledger, and opens what `work` leaves in its place, whose flaw is `flaw`. */
async function replace(controls: LedgerControls, flaw: Finding | null, work: () => unknown): Promise<void> {
  const { held, jobs, keeper, inBackground } = controls
  await jobs.stop()
  held.reopen(held.path, () => {
    work()
    if (!held.isSample) held.remembered.change(afresh(flaw))
  })
  inBackground(keeper.checkCopies())
}

function restore(controls: LedgerControls, copy: z.infer<typeof restoreSchema>): Promise<void> {
  const { held, jobs, keeper, now, by, id } = controls
  return held.exclusively(async () => {
    const input = { file: pathOf(controls, copy), force: copy.force ?? false }
    held.lock()
    const staged = await jobs
      .run<Staged>({ name: 'inner.stage-restore', input, id })
      .catch((error: unknown) => {
        if (error instanceof Refused && error.refusal.code === 'ledger.bad-copy')
          keeper.note(input.file, false)
        throw error
      })
    await replace(controls, staged.flaw, () => finishRestore(held.path, now, by, staged))
  })
}

async function latestGood({ keeper, id }: LedgerControls): Promise<Backup | null> {
  for (const backup of keeper.shelf
    .list()
    .filter(({ kind, otherLedger }) => kind !== 'replaced' && !otherLedger)) {
    // Again, even if it has passed before: a disk that has lost the ledger may have spoilt its copies.
    if (await keeper.check(backup, id)) return { ...backup, check: 'good' }
  }
  return null
}

export const ledgerHandlers = {
  /** Stops the job that was sent with this `id`. */
  'job.cancel': ledgerControl(z.string().max(64), ({ jobs }, id) => jobs.cancel(id), STAFF),

  /** Where the ledger is, its backups beside it and in the second folder, and its health. */
  'ledger.about': ledgerControl(nothing, ({ held, keeper }) => {
    const all = keeper.shelf.list()
    return {
      path: held.path,
      backups: all.filter(({ second }) => !second),
      secondFolder: keeper.shelf.secondFolder,
      secondBackups: all.filter(({ second }) => second),
      ...keeper.health,
    }
  }),

  /** What is known to be wrong with the ledger or its backups. */
  'ledger.health': ledgerControl(nothing, ({ keeper }) => keeper.health),

  /** Says that a loss of entries has been seen. It stays in the activity log. */
  'ledger.accept-loss': ledgerControl(nothing, ({ keeper }) => keeper.remember({ loss: null }), SUPERVISED),

  /** Audits the ledger, against a printed chain head if one is given. */
  'ledger.audit': ledgerControl(z.string().max(100).nullable(), async ({ jobs, keeper, id }, head) => {
    const audit = await jobs.run<Audit>({ name: 'inner.audit', input: head, id })
    keeper.judge(audit.finding)
    return audit
  }),

  /** Makes a backup beside the ledger, which is then audited in the background. */
  'ledger.back-up': ledgerControl(nothing, async ({ jobs, keeper, inBackground, id }) => {
    await jobs.run({ name: 'inner.back-up-now', id })
    inBackground(keeper.followUp())
  }),

  /** Makes a copy to download, of the ledger or of what was just rescued from it, and gives its ticket. `ledger.health` then has its audit's verdict. */
  'ledger.copy': ledgerControl(nothing, async ({ held, jobs, keeper, id }) => {
    const input = (!held.isOpen && held.remembered.facts.rescued) || held.path
    const { ticket, finding } = await jobs.run<{ ticket: string; finding: Finding | null }>({
      name: 'inner.copy',
      input,
      id,
    })
    if (held.isOpen) keeper.judge(finding)
    return ticket
  }),

  /** Has automatic backups also go into this folder, starting at once. `null` stops that. */
  'ledger.second-folder': ledgerControl(
    z.string().max(1000).nullable(),
    ({ held, keeper, inBackground }, folder) => {
      if (held.isSample) refuse('bad-request', { detail: 'sample' })
      keeper.remember({
        secondFolder: folder === null ? null : makeSecondFolder(folder, held.path, keeper.shelf.secondFolder),
      })
      if (held.isOpen) inBackground(keeper.backUp(folder !== null))
    },
    SUPERVISED,
  ),

  /** The latest backup that passes an audit. */
  'ledger.good-backup': ledgerControl(nothing, latestGood),

  /** Puts back one of the ledger's backups, or an uploaded copy. One that fails the audit needs `force`. */
  'ledger.restore': ledgerControl(restoreSchema, restore, SUPERVISED),

  /** Writes the sound rounds of a copy, or with `null` of the ledger, as a round file, and gives its ticket. */
  'ledger.salvage': ledgerControl(copySchema.nullable(), (controls, copy) => {
    const input = copy ? pathOf(controls, copy) : controls.held.path
    return controls.jobs.run<Salvage & { file: string }>({ name: 'inner.salvage', input, id: controls.id })
  }),

  /** Sets the ledger aside among its backups, if it is there, and starts an empty one. */
  'ledger.start-new': ledgerControl(
    nothing,
    (controls) =>
      controls.held.exclusively(() => {
        controls.held.lock()
        return replace(controls, null, () => startAfresh(controls.held.path, controls.now))
      }),
    SUPERVISED,
  ),

  /** Opens whatever is now at the path of a ledger that could not be opened. */
  'ledger.reopen': ledgerControl(nothing, ({ held, jobs }) =>
    held.exclusively(async () => {
      if (held.isOpen) return
      if (!fs.existsSync(held.path)) refuse('ledger.missing', { path: held.path })
      held.lock()
      await jobs.stop()
      held.reopen(held.path, () => held.remembered.change({ rescued: null }))
    }),
  ),
}
