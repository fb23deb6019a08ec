import type { Card, Rank } from '#core/cards/card.ts'
import type { Pile } from '#core/drills/piles.ts'
import type { Money } from '#core/money/money.ts'
import type { Mark, Tone } from './tones.ts'

// Each is passed as one prop: a key draws several of them again, and Vue's work grows with the props.

/** What lies in a circle. A `ghost` is the last round's stake, not yet down. `unkeyed` chips may be there untold. */
export type Holding = 'chips' | 'ghost' | 'check' | 'unkeyed' | 'nothing'

export interface CircleView {
  readonly name: string
  /** Which bet it is for, where the seat lays its circles out by that. */
  readonly bet?: string
  readonly stake?: Money
  /** In place of a stake: chips that the dealer has to read. */
  readonly pile?: Pile
  readonly holds?: Holding
  /** The digits of an amount that is not yet set. */
  readonly typed?: string
  readonly tag?: string
  /** For a screen reader, where the tag is cut short. */
  readonly tagInFull?: string
  readonly tone?: Tone
  /** The next key goes here. */
  readonly current?: boolean
  /** Its chips have been moved. */
  readonly dimmed?: boolean
  readonly mark?: Mark
}

export interface SpotView {
  readonly card: Card | null
  /** The next card keyed goes here. */
  readonly current?: boolean
  readonly rank?: Rank | null
  /** One of the five that play. */
  readonly plays?: boolean
  /** Five others play. */
  readonly idle?: boolean
  readonly pickable?: boolean
  /** It cannot be picked just now. It stays a button, since building all of them again would slow the deal. */
  readonly closed?: boolean
  readonly faceDown?: boolean
  readonly mark?: Mark
}
