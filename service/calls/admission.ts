import { refuse } from '#core/base/refusal.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Device, isPaired } from '#db/pairings.ts'
import { knownName } from '#db/people.ts'
import type { Access } from './handler.ts'
import type { Request } from './request.ts'

/** Refuses a call that is about another table or another trainee than this device's. */
export function admit(
  ledger: Ledger,
  device: Device,
  { handler, request, input }: { handler: Access<unknown>; request: Request; input: unknown },
): void {
  if (!isPaired(ledger, device.id)) refuse('access.unpaired')
  if (device.table !== null && (request.table ?? device.table) !== device.table) refuse('access.other-table')
  if (!handler.whose) return
  const owner = handler.whose(ledger, input)
  if (owner !== null && typeof owner === 'object') {
    if (owner.table !== device.table) refuse('access.other-table')
  } else if (
    device.name !== null &&
    (owner === null || knownName(ledger, owner) !== knownName(ledger, device.name))
  ) {
    refuse('access.not-yours')
  }
}
