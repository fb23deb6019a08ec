import type { Card } from '#core/cards/card.ts'
import { type Part, partOf } from '#core/games/holdem-bonus/play/paying.ts'
import type { SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Mark } from '#renderer/ui/felt/tones.ts'
import { type Circle, circlesAt, type Keying } from './circles.ts'
import { type Spot, spotsOf } from './spots.ts'
import { type Banner, bannerOf, isSeatSettled, type Paying, type Status, statusOf } from './standing.ts'

/** All that one seat shows. It is plain data, so that a key that changes another seat leaves it alone. */
export interface SeatView extends Pick<Settings, 'chips' | 'currency'> {
  readonly seat: Seat
  readonly name?: string
  readonly current: boolean
  /** It is on a console, where its plate and circles can be tapped. */
  readonly keyed: boolean
  /** Nothing lies here, and nothing is being keyed. */
  readonly empty: boolean
  /** All its chips have been moved. */
  readonly settled: boolean
  /** The parts whose chips have been moved, unless this is the seat in hand. */
  readonly dimmed: Readonly<Record<Part, boolean>>
  readonly spots: readonly Spot[]
  readonly status: Status
  readonly muckMark?: Mark
  readonly circles: readonly Circle[]
  /** Absent for a seat with no bet. */
  readonly banners?: Readonly<Record<Part, Banner>>
}

/** What the whole felt is drawn from. */
interface Table extends Keying, Paying {
  readonly settings: Settings
  readonly players: BySeat<string>
  readonly current?: Seat | null
}

/** `playing` is the five that play, if this seat's are picked out. */
export function viewOfSeat(
  table: Table,
  seat: Seat,
  result: SettledSeat | undefined,
  playing: readonly Card[],
): SeatView {
  const { felt, settings, players, at, marks } = table
  const facts = felt.seats[seat]
  const current = seat === table.current
  const circles = circlesAt(table, seat, result)
  const banners = facts && {
    bonus: bannerOf(table, facts, 'bonus', result),
    main: bannerOf(table, facts, 'main', result),
  }
  const isDimmed = (part: Part): boolean => !current && !!banners?.[part].settled
  return {
    seat,
    name: players[seat],
    current,
    keyed: !!at,
    empty: !facts && circles.every((each) => each.holds === 'nothing' && !each.current),
    settled: !!banners && isSeatSettled([banners.bonus, banners.main]),
    chips: settings.chips,
    currency: settings.currency,
    spots: facts ? spotsOf(table, seat, playing) : [],
    status: facts ? statusOf(felt, facts, result) : null,
    muckMark: marks?.[`muck ${seat}`],
    dimmed: { bonus: isDimmed('bonus'), main: isDimmed('main') },
    circles: circles.map((each) => (isDimmed(partOf(each.bet)) ? { ...each, dimmed: true } : each)),
    banners,
  }
}
