import { known } from '#core/base/invariant.ts'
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

/** One holder's cards, as a game tells the camera of them. */
export interface Hand {
  readonly holder: Holder
  readonly cards: readonly (Card | null)[]
  /** The indices that can be filled now, each list at one go, fewest first. None while its cards must wait, or are not wanted. */
  readonly wants: readonly (readonly number[])[]
}

export interface Scene {
  readonly hands: readonly Hand[]
  /** Whose card the prompt asks for. */
  readonly asked: Holder | null
  readonly marked: boolean
  readonly sightings: readonly Sighting[]
  /** On the felt elsewhere, left from the last round, or overruled. */
  readonly barred: ReadonlySet<Card>
  /** They may belong to a place that the prompt has left, so they are only offered. */
  readonly doubted: ReadonlySet<Card>
}

export interface Placing {
  readonly holder: Holder
  readonly index: number
  readonly card: Card
}

export type Proposal = { readonly kind: 'enter'; readonly placings: readonly Placing[] } | Question

/** What it leaves to the dealer. */
export type Question =
  | { readonly kind: 'offer'; readonly holder: Holder; readonly placings: readonly Placing[] }
  | {
      readonly kind: 'too-many'
      readonly holder: Holder
      readonly cards: readonly Card[]
      readonly needed: number
    }
  | { readonly kind: 'twice'; readonly card: Card }
  | Difference

interface Difference {
  readonly kind: 'differs'
  readonly keyed: Card
  readonly placing: Placing
}

/** Cards that come into view this close together were turned together. */
const TOGETHER_MS = 1500

/** What the camera has to enter or to say, most pressing first. */
export function propose(scene: Scene): Proposal[] {
  const { hands, asked, marked, sightings } = scene
  const twice = sightings.filter(
    (one) =>
      isFirm(one) && sightings.some((other) => other !== one && isFirm(other) && other.card === one.card),
  )
  const accounted = new Set([...scene.barred, ...hands.flatMap(({ cards }) => cards)])
  const fresh = sightings.filter(({ card }) => !accounted.has(card))
  const ofHand = ({ holder }: Hand): Sighting[] => fresh.filter((each) => !marked || each.holder === holder)
  const isTwice = (card: Card): boolean => twice.some((each) => each.card === card)

  const differences = hands.flatMap((hand) => disagreement(hand, ofHand(hand), scene))
  const doubted = new Set([...scene.doubted, ...differences.map(({ placing }) => placing.card)])
  const filled = hands
    .filter(({ holder }) => marked || holder === asked)
    .sort((one, other) => Number(other.holder === asked) - Number(one.holder === asked))
    .flatMap((hand) =>
      ofHand(hand).some(({ card }) => isTwice(card)) ? [] : fill(hand, ofHand(hand), { ...scene, doubted }),
    )
  return [
    ...differences,
    ...twice.slice(0, 1).map(({ card }): Proposal => ({ kind: 'twice', card })),
    ...filled,
  ]
}

function isFirm({ sure, still }: Sighting): boolean {
  return sure && still
}

function fill(
  { holder, cards, wants }: Hand,
  fresh: readonly Sighting[],
  { marked, doubted }: Scene,
): Proposal[] {
  const most = wants.at(-1)
  // One that is still settling may change the count.
  if (!most || fresh.length === 0 || fresh.some(({ still }) => !still)) return []
  const undoubted = fresh.filter(({ card }) => !doubted.has(card))
  const fits = (sightings: readonly Sighting[]): readonly number[] | undefined =>
    wants.find(({ length }) => length === sightings.length)
  // A marked board may be ahead of its decisions, and then gives up the cards that came first.
  const isAhead = marked && holder === 'board' && fresh.length <= cards.filter((card) => !card).length
  const taken = [undoubted, fresh, isAhead ? inOrder(fresh).slice(0, most.length) : []].find(fits)
  // A doubtful card too many may be no card at all, so the rest are worth offering.
  const chosen = taken ?? undoubted.filter(({ sure }) => sure)
  const indices = fits(chosen)
  if (!indices) {
    const named = undoubted.map(({ card }) => card)
    return named.length > most.length ? [{ kind: 'too-many', holder, cards: named, needed: most.length }] : []
  }
  const placed = inOrder(chosen).map((sighting, at) => ({
    placing: { holder, index: known(indices[at]), card: sighting.card },
    sure: !!taken && sighting.sure && !doubted.has(sighting.card),
  }))
  const sure = placed.filter((each) => each.sure).map(({ placing }) => placing)
  return sure.length > 0
    ? [{ kind: 'enter', placings: sure }]
    : [{ kind: 'offer', holder, placings: placed.map(({ placing }) => placing) }]
}

/** As they were turned, and those that were turned together from the picture's left. */
function inOrder(sightings: readonly Sighting[]): Sighting[] {
  const turnOf = ({ since }: Sighting): number =>
    sightings.filter((other) => other.since < since - TOGETHER_MS).length
  return sightings.toSorted((one, other) => turnOf(one) - turnOf(other) || one.x - other.x)
}

/** A keyed card that is nowhere in sight, where the camera is sure of another. */
function disagreement({ holder, cards }: Hand, fresh: readonly Sighting[], scene: Scene): Difference[] {
  const { marked, sightings, barred, doubted } = scene
  const held = cards.filter((card) => card !== null)
  const isSeen = (card: Card): boolean => sightings.some((each) => each.card === card)
  const likeness = (one: Card, other: Card): number =>
    Number(one[0] === other[0]) + Number(one[1] === other[1])
  // In a marked place, any cards beyond those that were keyed are the next street's.
  const isNoMore = sightings.filter((each) => each.holder === holder).length <= held.length
  // With no places, it takes two signs that the card is this hand's.
  const isItsOwn = (card: Card, alike: number): boolean =>
    marked ? isNoMore : [alike > 0, doubted.has(card), held.some(isSeen)].filter(Boolean).length >= 2

  const [pair] = held
    .filter((card) => !isSeen(card) && !barred.has(card))
    .flatMap((keyed) =>
      fresh.filter(isFirm).map(({ card }) => ({ keyed, card, alike: likeness(keyed, card) })),
    )
    .filter(({ card, alike }) => isItsOwn(card, alike))
    .sort((one, other) => other.alike - one.alike)
  return pair
    ? [
        {
          kind: 'differs',
          keyed: pair.keyed,
          placing: { holder, index: cards.indexOf(pair.keyed), card: pair.card },
        },
      ]
    : []
}
