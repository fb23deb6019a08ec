import { known } from '#core/base/invariant.ts'
import { type Betting, lastActionOf } from '#core/games/indian-poker/play/betting.ts'
import { type Felt, stackNeeded } from '#core/games/indian-poker/play/felt.ts'
import { putIn, type Settlement } from '#core/games/indian-poker/play/settle.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { minus, units } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import type { CircleView } from '#renderer/ui/felt/views.ts'
import { t } from '#renderer/ui/words/words.ts'

/** What a taken seat shows under its card. */
export interface SeatView {
  readonly status: string
  readonly circles: readonly CircleView[]
  /** The last is the seat's stack. */
  readonly figures: readonly (readonly [label: string, value: string])[]
  readonly banner: { readonly tone: Tone; readonly text: string }
}

/** Without a `settlement`, it gives no result away. */
export function viewOfSeat(
  felt: Felt,
  betting: Betting,
  seat: Seat,
  settlement?: Settlement | null,
): SeatView {
  const { stack } = known(felt.seats[seat])
  const plays = betting.order.includes(seat)
  const down = plays && felt.dealt
  const returned = { tag: t('action.refund').toLowerCase(), tone: 'refund' } as const
  const circles = [
    { name: t('bet.ante'), ...(down && { stake: units(felt.rules.ante), ...(felt.voided && returned) }) },
    {
      name: t('decision.bet'),
      ...(betting.matched.includes(seat) && {
        stake: units(felt.rules.bet),
        ...((felt.voided || settlement?.uncalled?.seat === seat) && returned),
      }),
    },
  ]

  const result = settlement?.seats.find((each) => each.seat === seat)
  if (result) {
    const received = showAmount(result.received)
    return {
      status: result.oddChip ? t('indian.oddChip') : '',
      circles,
      figures: [
        [t('indian.received'), received],
        [t('indian.gain'), showSigned(result.net)],
        [t('indian.newStack'), showAmount(result.stack)],
      ],
      banner:
        result.received > 0
          ? { tone: 'pay', text: t('indian.receives', { amount: received }) }
          : { tone: 'plain', text: t(`outcome.${result.outcome}`) },
    }
  }
  return {
    status: plays ? '' : t('indian.short', { amount: showAmount(stackNeeded(felt.rules)) }),
    circles,
    figures: [[t('indian.stack'), showAmount(down ? minus(stack, putIn(felt, betting, seat)) : stack)]],
    banner: down ? bannerInPlay(betting, seat) : { tone: 'plain', text: plays ? '' : t('indian.sitsOut') },
  }
}

function bannerInPlay(betting: Betting, seat: Seat): SeatView['banner'] {
  if (betting.waiting[0] === seat) return { tone: 'refund', text: t('indian.toAct') }
  const last = lastActionOf(betting, seat)
  return {
    tone: last === 'bet' || last === 'call' ? 'owes' : 'plain',
    text: last ? t(`decision.${last}`) : '',
  }
}
