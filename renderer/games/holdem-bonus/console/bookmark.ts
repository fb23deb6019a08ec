import { watch } from 'vue'
import { z } from 'zod'
import { BETS } from '#core/games/holdem-bonus/play/bets.ts'
import { moneySchema } from '#core/money/money.ts'
import { seatSchema as seat } from '#core/round/seat.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { NOT_BEGUN, type Walk } from '../keying/state/pay-walk.ts'

const motions = z.array(
  z.object({
    seat,
    part: z.enum(['bonus', 'main']),
    action: z.enum(['pay', 'take', 'push', 'refund']),
    amount: moneySchema,
    nets: z.partialRecord(z.enum(BETS), moneySchema),
  }),
)
const walkSchema = z.object({
  stop: z.object({ seat, part: z.enum(['bonus', 'main', 'all']) }).nullable(),
  showing: motions,
  settled: motions,
  steps: z.int(),
  prompt: z.string(),
})

/** Where paying had got to when this round was last on a screen. */
export function bookmarkedWalk(): Walk {
  const { bookmark, round } = useService().table
  return (bookmark?.round === round.number && walkSchema.safeParse(bookmark.place).data) || NOT_BEGUN
}

/** Keeps the place on the host, over a look at the history or a restart, so that no seat is paid twice. */
export function keepBookmark(walk: () => Walk): void {
  const service = useService()
  function keep(): void {
    const { bookmark, round } = service.table
    if (!walk().stop && walk().settled.length === 0 && bookmark?.round !== round.number) return
    service.keep('table.bookmark', { round: round.number, place: walk() })
  }
  watch(() => JSON.stringify([walk().stop, walk().showing, walk().settled]), keep)
}
