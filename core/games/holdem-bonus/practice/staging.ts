import type { Card } from '#core/cards/card.ts'
import type { HandName } from '#core/cards/hand.ts'
import type { Pile } from '#core/drills/piles.ts'
import type { Player } from '#core/practice/players.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Bet, Decision, Street } from '../play/bets.ts'
import type { Hands } from '../simulated/dealing.ts'

// This is a stored format.

export interface StagedPlayer extends Player {
  /** What they would put in each circle. The Bonus's may be empty. */
  readonly piles: Readonly<Record<Bet, Pile>>
  readonly decisions: Readonly<Record<Street, Decision>>
  /** On these they wait to be asked. */
  readonly dithers: readonly Street[]
  readonly mucks: boolean
  /** They say what they have as they show it. */
  readonly announces: boolean
}

export type StagedFault = { readonly seat: Seat } & (
  | {
      readonly fault: 'bonus-alone' | 'off-limits' | 'late-chips' | 'bet-size'
      readonly bet: Bet
      readonly pile: Pile
    }
  /** One or two that come out of the shoe face up. */
  | { readonly fault: 'exposed-card'; readonly cards: readonly Card[] }
  | { readonly fault: 'dealer-exposed' | 'shown-cards'; readonly street: Street }
  | { readonly fault: 'false-claim'; readonly hand: HandName }
)

export interface Staged {
  readonly players: readonly StagedPlayer[]
  /** Null with real cards. */
  readonly hands: Hands | null
  readonly fault: StagedFault | null
}
