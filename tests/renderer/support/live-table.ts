import { createPinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { effectScope } from 'vue'
import { useDealing } from '#renderer/games/holdem-bonus/console/dealing.ts'
import { usePayFirst } from '#renderer/games/holdem-bonus/console/pay-first.ts'
import { callUp, verdictUp } from '#renderer/games/holdem-bonus/keying/state/pay-first.ts'
import { useLiveDesk } from '#renderer/screens/table/live-desk.ts'
import { host } from '#renderer/ui/service/host.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { typist } from './desk.ts'

vi.mock('#renderer/ui/service/host.ts', () => ({ host: { listen() {} } }))

let open

/** Opens a Hold'em Bonus console with no screen on a real service, in place of the last, as a reload does. */
export async function liveConsole({ service }) {
  vi.stubGlobal('requestAnimationFrame', setTimeout)
  vi.stubGlobal('document', { documentElement: { classList: { toggle() {} } } })
  host.call = async (request) => JSON.parse(JSON.stringify(await service.call(request)))
  open?.stop()
  const scope = (open = effectScope())
  onTestFinished(() => scope.stop())
  setActivePinia(createPinia())
  await useService().refresh()

  return scope.run(() => {
    const desk = useLiveDesk({ tools: () => [] })
    const dealing = useDealing(desk, usePayFirst(desk))
    const { state, round, stop, at } = dealing
    return {
      desk,
      service: useService(),
      press: typist(dealing, desk),
      round: () => round.value,
      walk: () => state.value.walk,
      notice: () => desk.queue.notice.value?.text(),
      /** What the pad shows. */
      showing() {
        const [call, verdict] = [callUp, verdictUp].map((up) => up(state.value, round.value))
        if (call) return `call ${call.name} ${call.seat}`
        if (verdict) return `${verdict.right ? 'right' : 'wrong'} ${verdict.seat}`
        return stop.value ? `pay ${stop.value.part} ${stop.value.seat}` : at.value.kind
      },
    }
  })
}
