import { magnitude, type Money, sum } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Settling } from '#core/round/stakes.ts'
import type { Bet } from './bets.ts'
import type { SettledSeat } from './settle.ts'

export type Part = 'bonus' | 'main'

export function partOf(bet: Bet): Part {
  return bet === 'bonus' ? 'bonus' : 'main'
}

/** One movement of the dealer's hands. A seat's main bets never both pay and lose. */
export interface Motion {
  readonly seat: Seat
  readonly part: Part
  readonly action: 'pay' | 'take' | 'push' | 'refund'
  readonly amount: Money
  /** What it gives the player on each bet, or below zero takes. */
  readonly nets: Readonly<Partial<Record<Bet, Money>>>
}

export function motionOf(seat: SettledSeat, part: Part): Motion | null {
  const bets = seat.bets.filter(({ bet }) => partOf(bet) === part)
  if (bets.length === 0) return null
  const nets = Object.fromEntries(bets.map(({ bet, net }) => [bet, net]))
  if (seat.outcome === 'void')
    return { seat: seat.seat, part, action: 'refund', amount: sum(bets.map((bet) => bet.stake)), nets }
  const net = sum(bets.map((bet) => bet.net))
  return {
    seat: seat.seat,
    part,
    action: net > 0 ? 'pay' : net < 0 ? 'take' : 'push',
    amount: magnitude(net),
    nets,
  }
}

/** A folded Ante is taken at the fold, and so is no longer there to settle. */
export function isTakenAtFold({ outcome }: SettledSeat, part: Part): boolean {
  return part === 'main' && outcome === 'fold'
}

export function motionsInOrder(seats: readonly SettledSeat[], settling: Settling): Motion[] {
  const motions = seats.flatMap((seat) => [motionOf(seat, 'bonus'), motionOf(seat, 'main')])
  return inOrderOfSettling(
    motions.filter((motion) => motion !== null),
    settling,
  )
}

export function inOrderOfSettling<T extends Pick<Motion, 'seat' | 'part'>>(
  parts: readonly T[],
  { order, from }: Settling,
): T[] {
  const byPart = (one: T, other: T): number => Number(one.part === 'main') - Number(other.part === 'main')
  const bySeat = (one: T, other: T): number => Math.abs(one.seat - from) - Math.abs(other.seat - from)
  return parts.toSorted(
    (one, other) =>
      (order === 'bonuses-first' && byPart(one, other)) || bySeat(one, other) || byPart(one, other),
  )
}

export function totalOf(motions: readonly Motion[], part: Part, action: Motion['action']): Money {
  return sum(
    motions.filter((motion) => motion.part === part && motion.action === action).map(({ amount }) => amount),
  )
}
