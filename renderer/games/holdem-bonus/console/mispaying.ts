import { computed, type ComputedRef } from 'vue'
import { isSameBet } from '#core/books/mispays.ts'
import type { Tool } from '#renderer/ui/desk/desk.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { MISPAY_KEY } from '../keying/key-card.ts'
import type { Dealing } from './dealing.ts'

/** "I paid something else", while a payout is in hand at the live table. */
export function useMispayTool({ desk, round, stop }: Dealing): ComputedRef<Tool | undefined> {
  const service = useService()
  // By itself, so that the console is not drawn again for each view of the table.
  const started = computed(() => service.table.startedMispays)
  return computed(() => {
    const result = round.value.results.find(({ seat }) => seat === stop.value?.seat)
    const { startMispay } = desk
    if (!result || !startMispay) return undefined
    const { seat } = result
    const bets = stop.value?.part === 'bonus' ? result.bets.filter(({ bet }) => bet === 'bonus') : result.bets
    if (bets.length === 0) return undefined
    const noted = started.value.some((mispay) =>
      bets.some(({ bet, net }) => isSameBet(mispay, { seat, bet }) && mispay.paid !== net),
    )
    return {
      label: noted ? 'seat.mispayNoted' : 'seat.paidOtherwise',
      key: MISPAY_KEY,
      on: noted,
      keyOnly: true,
      run: () => startMispay({ seat, bets }),
    }
  })
}
