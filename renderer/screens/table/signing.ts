import { watch } from 'vue'
import { type Refusal, refuse } from '#core/base/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import { sendable } from '#renderer/ui/desk/desk.ts'
import { refusalOf } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { useSupervisor } from '#renderer/ui/service/supervisor.ts'
import type { TableView } from '#service/protocol.ts'

/** Has a step signed, or with `null` the round's payouts: by a PIN here, or on the floor, whichever comes first. */
export async function getSigned(step: Step | null, why?: Refusal): Promise<void> {
  const [service, supervisor] = [useService(), useSupervisor()]
  const sent = step && sendable(step)
  // A signature given at the table is for one thing, and must not stay open for the dealer.
  async function signHere(): Promise<void> {
    await (
      sent === null
        ? service.command('table.confirm-approved', null, { why })
        : service.command('table.enter-approved', sent, { why })
    ).finally(service.lock)
  }
  if (!service.table.paired || supervisor.key) return signHere()

  const id = await service.command('floor.ask', sent).catch((error: unknown) => {
    if (refusalOf(error).code !== 'books.no-change') throw error
  })
  if (id === undefined) return signHere()
  const summons = (): TableView['summons'] =>
    service.table.summons?.id === id ? service.table.summons : null
  const isWaiting = (): boolean => summons()?.answer === null

  const stop = watch(isWaiting, () => supervisor.answer?.(false), { flush: 'sync' })
  Object.assign(supervisor, { why, onFloor: true })
  const isUnlocked = isWaiting() && (await supervisor.ask())
  supervisor.onFloor = false
  stop()
  if (isUnlocked && isWaiting()) return signHere()
  service.lock()
  if (isWaiting()) await service.command('floor.call', false)
  const answer = summons()?.answer
  if (!answer?.signed) refuse(answer ? 'access.refused' : 'access.declined', { name: answer?.by ?? '' })
}
