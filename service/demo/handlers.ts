import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { changePreferences, HOST, readPreferences } from '#db/devices.ts'
import { Ledger } from '#db/ledger.ts'
import { job } from '../calls/handler.ts'
import { ledgerControl, type LedgerControls } from '../ledger/controls.ts'
import { SAMPLE_NAME } from '../system/paths.ts'

const SAMPLE_ROUNDS = 900
const SAMPLE_TABLES = 3

/** A step of the handler below. A screen cannot call it. */
export const sampleSteps = {
  'inner.make-sample': job(z.string(), async ({ now, progress }, file) => {
    const { fillWithDemo } = await import('./demo.ts')
    const sample = Ledger.openToWrite(file)
    try {
      fillWithDemo(sample, { rounds: SAMPLE_ROUNDS, tables: SAMPLE_TABLES, seed: 1, now, progress })
    } finally {
      sample.close()
    }
  }),
}

function showSample({ held, jobs, exchange, id, sharing }: LedgerControls, sample: boolean): Promise<void> {
  if (sample && sharing.shared) refuse('sharing.on')
  return held.exclusively(async () => {
    if (sample === held.isSample) return
    const preferences = readPreferences(held.ledger, HOST)
    const file = sample ? path.join(fs.mkdtempSync(exchange.pathOf('sample-')), SAMPLE_NAME) : held.ownPath
    if (sample) await jobs.run({ name: 'inner.make-sample', input: file, id })
    await jobs.stop()
    held.reopen(file)
    if (sample) held.ledger.transaction(() => changePreferences(held.ledger, HOST, preferences))
  })
}

export const sampleHandlers = {
  /** Switches to a separate ledger of simulated play, made afresh, or back. */
  'ledger.show-sample': ledgerControl(z.boolean(), showSample),
}
