import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import type { Placed } from '#vision/placed.ts'

export interface Sighting extends Placed {
  /** When it came into view, in milliseconds. */
  readonly since: number
}

export function sighted(cards: readonly Placed[], earlier: readonly Sighting[], now: number): Sighting[] {
  return cards.map((each) => ({
    ...each,
    since: earlier.find(({ card }) => card === each.card)?.since ?? now,
  }))
}

export function isFirm({ sure, still }: Sighting): boolean {
  return sure && still
}

/** One holder's cards, as a game tells the camera of them. */
export interface Hand {
  readonly holder: Holder
  readonly cards: readonly (Card | null)[]
  /** The indices that can be filled now, each list at one go, fewest first. None while its cards must wait, or are not wanted. */
  readonly wants: readonly (readonly number[])[]
}

export interface Placing {
  readonly holder: Holder
  readonly index: number
  readonly card: Card
}

export interface Scene {
  readonly hands: readonly Hand[]
  /** Whose card the prompt asks for. */
  readonly asked: Holder | null
  readonly marked: boolean
  readonly sightings: readonly Sighting[]
  /** Discarded, left from the last round, or overruled. */
  readonly barred: ReadonlySet<Card>
  /** They may belong elsewhere, so they are only offered. */
  readonly doubted: ReadonlySet<Card>
}
