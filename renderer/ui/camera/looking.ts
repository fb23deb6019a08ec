import type { Card } from '#core/cards/card.ts'
import type { Holder, Place } from '#core/device/camera.ts'
import { type Memory, type Moment, oldCards, remember } from './memory.ts'
import type { Hand } from './sighting.ts'
import { type Proposal, propose } from './taking.ts'

/** A round, as far as the camera needs to know it. */
export interface Watched extends Pick<Moment, 'after' | 'dealt' | 'lastRound'> {
  readonly hands: readonly Hand[]
  /** The place that the prompt has reached, and whether its cards are what it asks for. */
  readonly at: Holder | null
  readonly takesCards: boolean
  /** Discarded, or overruled by the dealer. */
  readonly barred: readonly Card[]
  /** Undone on the way to an earlier slip. */
  readonly doubted: readonly Card[]
}

/** One look at the table: what the camera will remember of it, and what it has to enter or to say. */
export function lookOver(
  earlier: Memory,
  round: Watched,
  { now, sightings, places }: Pick<Moment, 'now' | 'sightings'> & { readonly places: readonly Place[] },
): { memory: Memory; proposals: Proposal[] } {
  const { hands, at } = round
  const marked = places.length > 0
  const memory = remember(earlier, { ...round, now, marked, sightings, asked: at })
  if (!sightings || !round.dealt || hands.length === 0) return { memory, proposals: [] }
  const turnedDown = memory.offered
    .filter(({ holder, index }) => hands.find((hand) => hand.holder === holder)?.cards[index])
    .map(({ card }) => card)
  const proposals = propose({
    ...{ hands, marked, sightings, asked: round.takesCards ? at : null },
    barred: new Set([...round.barred, ...oldCards(memory, now), ...turnedDown]),
    doubted: new Set([...round.doubted, ...memory.doubted]),
  })
  if (marked && at && round.takesCards && !places.some(({ holder }) => holder === at))
    proposals.push({ kind: 'unmarked', holder: at })
  const offers = proposals
    .flatMap((each) => (each.kind === 'offer' && each.doubt === 'what' ? each.placings : []))
    .filter(({ card }) => !memory.offered.some((each) => each.card === card))
  return { memory: { ...memory, offered: [...memory.offered, ...offers] }, proposals }
}
