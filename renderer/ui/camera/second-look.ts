import type { Card } from '#core/cards/card.ts'
import { type Hand, isFirm, type Placing, type Scene, type Sighting } from './sighting.ts'

/** A keyed card that is not to be seen in its place, where the camera is sure of another. */
export interface Difference {
  readonly kind: 'differs'
  readonly keyed: Card
  readonly placing: Placing
  /** That other card was keyed for someone else, so it cannot simply be put here. */
  readonly isTaken: boolean
}

/** As a share of the picture: the most that lies between neighbouring cards of one hand. */
const BESIDE = 0.1

const likeness = (one: Card, other: Card): number => Number(one[0] === other[0]) + Number(one[1] === other[1])

/** The likeliest slip in one hand, if any. One that is not `certain` may as well be the next street's card. */
export function differenceIn(hand: Hand, scene: Scene): (Difference & { readonly certain: boolean })[] {
  const { holder, cards } = hand
  const { marked, barred, doubted, hands } = scene
  const here = scene.sightings.filter((each) => !marked || each.holder === holder)
  const partners = here.filter(({ card }) => cards.includes(card))
  const isTaken = (card: Card): boolean => hands.some((each) => each.cards.includes(card))
  const strangers = here.filter(
    (each) =>
      isFirm(each) && !cards.includes(each.card) && !barred.has(each.card) && (marked || !isTaken(each.card)),
  )
  const held = cards.filter((card) => card !== null)

  function belongs({ card, x, y }: Sighting, isAlike: boolean): boolean {
    // Any cards beyond those that were keyed are the next street's.
    if (marked) return here.length <= held.length
    if (partners.length === 0) return isAlike && doubted.has(card)
    return (
      (isAlike || doubted.has(card)) && partners.some((each) => Math.hypot(each.x - x, each.y - y) < BESIDE)
    )
  }

  return held
    .filter((card) => !barred.has(card) && !partners.some((each) => each.card === card))
    .flatMap((keyed) => strangers.map((seen) => ({ keyed, seen, alike: likeness(keyed, seen.card) })))
    .filter(({ seen, alike }) => belongs(seen, alike > 0))
    .sort((one, other) => other.alike - one.alike)
    .slice(0, 1)
    .map(({ keyed, seen: { card } }) => ({
      ...{ kind: 'differs', keyed, isTaken: isTaken(card) },
      placing: { holder, index: cards.indexOf(keyed), card },
      certain: marked || doubted.has(card) || !cards.includes(null),
    }))
}
