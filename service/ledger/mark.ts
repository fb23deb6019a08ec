import fs from 'node:fs'
import { z } from 'zod'
import { removeFile } from '#db/disk.ts'
import type { Ledger } from '#db/ledger.ts'
import { latestRevision } from '#db/revisions.ts'
import { lastDealtRound } from '#db/rounds.ts'
import { tryFiles } from '../files/write.ts'

// SQLite takes a damaged log for one that ends there, and says nothing. So while the latest entries may be in
// the log alone, a file beside it says how far the console had got.

export interface Mark {
  readonly revision: number
  readonly lastRound: number | null
}

export const lossSchema = z.object({
  /** How many commands were saved and are gone. */
  steps: z.int(),
  /** The last round that had been dealt, and the last that is left. */
  from: z.int(),
  to: z.int(),
})
export type Loss = z.infer<typeof lossSchema>

const WIDTH = 32

const markPath = (ledgerPath: string): string => `${ledgerPath}.mark`

/** After the commit, and not flushed: it may lag behind the ledger, but is never ahead. */
export function writeMark(ledgerPath: string, { revision, lastRound }: Mark): void {
  // Over the old one: a file that is emptied and written again costs a flush on some systems.
  const flag = fs.constants.O_WRONLY | fs.constants.O_CREAT
  const text = `${revision} ${lastRound ?? 0}`.padEnd(WIDTH)
  tryFiles(() => fs.writeFileSync(markPath(ledgerPath), text, { flag: flag as unknown as string }))
}

export function readMark(ledgerPath: string): Mark | undefined {
  const text = tryFiles(() => fs.readFileSync(markPath(ledgerPath), 'utf8')) ?? ''
  const [, revision, lastRound] = /^(\d+) (\d+) *$/.exec(text) ?? []
  return revision ? { revision: Number(revision), lastRound: Number(lastRound) } : undefined
}

export function removeMark(ledgerPath: string): void {
  tryFiles(() => removeFile(markPath(ledgerPath)))
}

export function lossSince(mark: Mark | undefined, ledger: Ledger): Loss | undefined {
  const steps = (mark?.revision ?? 0) - latestRevision(ledger)
  return mark && steps > 0 ? { steps, from: mark.lastRound ?? 0, to: lastDealtRound(ledger) ?? 0 } : undefined
}
