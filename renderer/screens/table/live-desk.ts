import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed, markRaw, reactive } from 'vue'
import { feltOf, type WithSteps } from '#core/games/felt-of.ts'
import { type FeltOf, gameOf } from '#core/games/games.ts'
import { standingFacts, type Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import { isRuling } from '#core/round/void.ts'
import { type Desk, sendable } from '#renderer/ui/desk/desk.ts'
import { createInputQueue } from '#renderer/ui/desk/input-queue.ts'
import { refusalOf } from '#renderer/ui/service/action.ts'
import type { Preview } from '#renderer/ui/service/writes.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { withLeave } from '#renderer/ui/service/test-leave.ts'
import type { TableView } from '#service/protocol.ts'
import { getSigned } from './signing.ts'

/** Those who have left, or have been sat out of this round. */
function seatsGone({ left, round }: TableView): Seat[] {
  const satOut = standingFacts(round.steps).flatMap((fact) => (fact.type === 'sit-out' ? fact.seat : []))
  return [...left, ...satOut]
}

function feltWithout(round: WithSteps, seats: readonly Seat[]): FeltOf {
  const leaving = seats.flatMap((seat) => gameOf(round.game).sitOut?.(seat) ?? [])
  return feltOf({ ...round, steps: [...round.steps, leaving] })
}

/** Beyond the felt: what a trainee may see, last round's ghosts, or the mispays that were started. */
function changesMore({ payFirst }: TableView, step: Step): boolean {
  return payFirst || step === 'undo' || step.some(({ type }) => type === 'sit-out')
}

/** The real table: a step is on the screen only once the ledger has it. */
export function useLiveDesk(
  extras: Pick<Desk, 'nameSeat' | 'startMispay'> & { tools: () => Desk['tools'] },
): Desk {
  const service = useService()

  async function enter(step: Step, preview?: Preview): Promise<void> {
    const how = changesMore(service.table, step) ? {} : { preview }
    await service.command('table.enter', sendable(step), how).catch((error: unknown) => {
      const refusal = refusalOf(error)
      if (!refusal.code.startsWith('needs-approval.')) throw error
      return getSigned(step, refusal)
    })
  }

  const previous = computed(() => service.table.previous)
  const left = computed((before?: Seat[]) => replaceEqualDeep(before, seatsGone(service.table)))
  return reactive({
    live: true,
    felt: computed(() => service.felt),
    previous: computed(() => previous.value && markRaw(feltWithout(previous.value, left.value))),
    settings: computed(() => service.table.settings),
    players: computed(() => service.table.setup.players),
    steps: computed(() => service.table.round.steps),
    queue: markRaw(createInputQueue()),
    tools: computed(extras.tools),
    confirmLabel: 'table.nextRound' as const,
    nameSeat: extras.nameSeat,
    startMispay: extras.startMispay,
    enter: (step: Step, preview?: Preview) =>
      step !== 'undo' && step.some(isRuling) ? withLeave('ruling', () => enter(step)) : enter(step, preview),
    enterApproved: getSigned,
    async confirm(): Promise<void> {
      await service.command('table.confirm', null).catch((error: unknown) => {
        const refusal = refusalOf(error)
        if (!refusal.code.startsWith('needs-approval.')) throw error
        return getSigned(null, refusal)
      })
    },
  })
}
