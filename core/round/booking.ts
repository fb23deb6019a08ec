import type { Card } from '../cards/card.ts'
import type { HandName } from '../cards/hand.ts'
import { type Money, sum } from '../money/money.ts'
import type { Seat } from './seat.ts'

export type Outcome = 'win' | 'lose' | 'tie' | 'fold' | 'muck' | 'out' | 'void'
export type BetResult = 'win' | 'lose' | 'push' | 'void'

/** What the dealer does with a bet that ends so. */
export const ACTION_ON = { win: 'pay', lose: 'take', push: 'push', void: 'refund' } as const

export interface BookedBet {
  readonly bet: string
  readonly stake: Money
  readonly result: BetResult
  /** The player's gain, without the stake. */
  readonly net: Money
}

export interface BookedSeat {
  readonly seat: Seat
  readonly outcome: Outcome
  readonly cards: readonly Card[]
  readonly hand: HandName | null
  /** The line of a side bet's pay table that paid. */
  readonly line: string | null
  readonly net: Money
  readonly bets: readonly BookedBet[]
}

/** A settlement as the ledger keeps it, the same for every game. */
export interface Booking {
  readonly houseNet: Money
  readonly voided: boolean
  readonly board: readonly Card[]
  readonly dealerCards: readonly Card[]
  readonly seats: readonly BookedSeat[]
}

/** What the dealer pushes across to a seat. */
export function payoutOf(seat: { readonly bets: readonly BookedBet[] }): Money {
  return sum(seat.bets.map(({ net }) => net).filter((net) => net > 0))
}
