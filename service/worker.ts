import os from 'node:os'
import { refuse, Refused, type Result } from '#core/base/refusal.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import { explain } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { readCall } from './calls/dispatch.ts'
import { Exchange } from './files/exchange.ts'
import { HANDLERS, INNER_JOBS } from './handlers.ts'
import { givingWay } from './jobs/giving-way.ts'
import type { Assignment } from './jobs/messages.ts'

// The dealer's keys come first. Only Linux gives each thread its own priority; elsewhere this would slow the table too.
if (process.platform === 'linux') os.setPriority(os.constants.priority.PRIORITY_LOW)

export default async function work({
  ledgerPath,
  folder,
  now,
  by,
  request,
  cancelled,
  keyed,
  progressPort,
}: Assignment): Promise<Result<unknown>> {
  const giveWay = givingWay(keyed)
  let reported = 0
  function progress(fraction: number): void {
    if (Atomics.load(cancelled, 0)) refuse('cancelled')
    giveWay()
    if (fraction - reported >= 0.01) progressPort.postMessage((reported = fraction))
  }

  let ledger: Ledger | undefined
  try {
    const { handler, input } = readCall(request, { ...HANDLERS, ...INNER_JOBS })
    if (handler.kind !== 'job') throw new Error(`Broken invariant: ${request.name} is no job`)
    const open = (): Ledger =>
      (ledger ??= handler.writes ? Ledger.openToWrite(ledgerPath) : Ledger.openToRead(ledgerPath)).at(
        request.table ?? FIRST_TABLE,
      )
    return {
      ok: true,
      value: await handler.run(
        { ledgerPath, ledger: open, exchange: new Exchange(folder), now, by, progress },
        input,
      ),
    }
  } catch (error) {
    const failure = explain(error, ledgerPath)
    if (failure instanceof Refused) return { ok: false, refusal: failure.refusal }
    throw failure
  } finally {
    ledger?.close()
  }
}
