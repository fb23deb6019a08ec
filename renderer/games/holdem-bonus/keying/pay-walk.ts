import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import type { Motion } from '#core/games/holdem-bonus/play/paying.ts'
import { type SettledSeat, settleSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { type Seat, seated } from '#core/round/seat.ts'

/** The result of each seat whose facts are all in. */
export function resultsOf(felt: Felt): SettledSeat[] {
  return seated(felt.seats).flatMap((seat) => settleSeat(felt, seat) ?? [])
}

/** A place on the dealer's way round the table. It is no index, so that it holds when a corrected bet adds a motion. */
export type Stop = Pick<Motion, 'seat' | 'part'>

/** The start, for a stop that is not on the way. */
export function positionOf(motions: readonly Motion[], stop: Partial<Stop> | null): number {
  return Math.max(
    0,
    motions.findIndex(({ seat, part }) => seat === stop?.seat && part === stop.part),
  )
}

export function motionAt(motions: readonly Motion[], stop: Partial<Stop> | null): Motion | undefined {
  return motions[positionOf(motions, stop)]
}

/** The next or the previous stop. The walk does not wrap round, so that no seat is paid twice. */
export function stopBeside(motions: readonly Motion[], stop: Stop | null, by: 1 | -1): Stop | null {
  return motions[positionOf(motions, stop) + by] ?? motionAt(motions, stop) ?? null
}

/** A seat's main bets, or its Bonus if already there. */
export function stopOfSeat(motions: readonly Motion[], stop: Stop | null, seat: Seat): Stop | null {
  const own = motions.filter((each) => each.seat === seat)
  const main = own.at(-1)
  return (main === motionAt(motions, stop) ? own[0] : main) ?? null
}
