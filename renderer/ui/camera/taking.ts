import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import { type Difference, differenceIn } from './second-look.ts'
import { type Hand, isFirm, type Placing, type Scene, type Sighting } from './sighting.ts'

export type Proposal = { readonly kind: 'enter'; readonly placings: readonly Placing[] } | Question

/** What it leaves to the dealer. */
export type Question =
  | {
      readonly kind: 'offer'
      readonly holder: Holder
      readonly placings: readonly Placing[]
      /** Whether it is unsure what the cards are, or whose. */
      readonly doubt: 'what' | 'whose'
    }
  | { readonly kind: 'unmarked'; readonly holder: Holder }
  | {
      readonly kind: 'too-many'
      readonly holder: Holder
      readonly cards: readonly Card[]
      readonly needed: number
    }
  | { readonly kind: 'twice'; readonly card: Card }
  | Difference

/** Cards that come into view this close together were turned together. */
const TOGETHER_MS = 1500

/** What the camera has to enter or to say, most pressing first. */
export function propose(scene: Scene): Proposal[] {
  const { hands, asked, marked, sightings } = scene
  const firm = sightings.filter(isFirm).map(({ card }) => card)
  const twice = firm.filter((card, at) => firm.indexOf(card) !== at)
  const differences = hands.flatMap((hand) => differenceIn(hand, scene))
  const doubted = new Set([...scene.doubted, ...differences.map(({ placing }) => placing.card)])
  const accounted = new Set([...scene.barred, ...hands.flatMap(({ cards }) => cards)])

  const filled = hands
    .filter(({ holder }) => marked || holder === asked)
    .sort((one, other) => Number(other.holder === asked) - Number(one.holder === asked))
    .flatMap((hand) => {
      const fresh = sightings.filter(
        ({ card, holder }) => !accounted.has(card) && (!marked || holder === hand.holder),
      )
      // One that is still settling may change the count.
      const waits = fresh.some(({ card, still }) => !still || twice.includes(card))
      return waits ? [] : fill(hand, inOrder(fresh), { marked, doubted })
    })
  return [
    ...differences.filter(({ certain }) => certain),
    ...twice.slice(0, 1).map((card): Proposal => ({ kind: 'twice', card })),
    ...filled,
  ]
}

function fill(
  { holder, cards, wants }: Hand,
  fresh: readonly Sighting[],
  { marked, doubted }: Pick<Scene, 'marked' | 'doubted'>,
): Proposal[] {
  const needed = wants.at(-1)?.length
  if (!needed) return []
  /** Null unless they are just as many as it needs. */
  function placingsOf(sightings: readonly Sighting[]): Placing[] | null {
    const indices = wants.find(({ length }) => length === sightings.length)
    return indices ? sightings.map(({ card }, at) => ({ holder, index: known(indices[at]), card })) : null
  }
  const undoubted = fresh.filter(({ card }) => !doubted.has(card))
  const trusted = undoubted.filter(({ sure }) => sure)
  // A marked board may be ahead of its decisions, and then gives up the cards that came first.
  const isAhead = marked && holder === 'board' && fresh.length <= cards.filter((card) => !card).length

  const counted =
    placingsOf(undoubted) ?? placingsOf(fresh) ?? (isAhead ? placingsOf(fresh.slice(0, needed)) : null)
  const entering = counted?.filter(({ card }) => trusted.some((each) => each.card === card)) ?? []
  if (entering.length > 0) return [{ kind: 'enter', placings: entering }]
  // A doubtful card too many may be no card at all, so the rest are worth offering.
  const offered = counted ?? placingsOf(trusted)
  const doubt = offered?.some(({ card }) => doubted.has(card)) ? 'whose' : 'what'
  if (offered) return [{ kind: 'offer', holder, placings: offered, doubt }]
  const named = (undoubted.length > 0 ? undoubted : fresh).map(({ card }) => card)
  return named.length > needed ? [{ kind: 'too-many', holder, cards: named, needed }] : []
}

/** As they were turned, and those that were turned together from the picture's left. */
function inOrder(sightings: readonly Sighting[]): Sighting[] {
  const turnOf = ({ since }: Sighting): number =>
    sightings.filter((other) => other.since < since - TOGETHER_MS).length
  return sightings.toSorted((one, other) => turnOf(one) - turnOf(other) || one.x - other.x)
}
