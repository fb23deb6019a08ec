import { known } from '#core/base/invariant.ts'
import { type Card, DECK } from '#core/cards/card.ts'
import type { Corner } from './corners.ts'
import { asLogChances } from './namer.ts'
import { inUnitsOf, lengthOf, meanOf, minus, plus, type Point, type Pose, scaled } from './plane.ts'

/** One face-up card. */
export interface Seen {
  readonly card: Card
  /** The table would enter it without asking. */
  readonly sure: boolean
  readonly chance: number
  /** Near the card's middle. */
  readonly at: Point
  readonly corners: readonly Pose[]
}

/** A card left unread costs two keys, and one read wrongly costs a payout. */
const SURE = { card: 0.97, index: 0.96 }

/** Two corners that could be one card's are taken for two cards' if they are less likely than this to agree. */
const AGREEMENT = 0.01

/** An index that is this likely needs no other to bear it out. */
const CLEAR = 0.98
/** A slant makes less difference than this between the indices of neighbouring cards. */
const OTHER_SIZE = 1.5

/** In index lengths, the most that a card's corners lie apart. */
const DIAGONAL = 16

/** The cards that these corners belong to, surest first. One that lies there twice is listed twice. */
export function joinCorners(found: readonly Corner[]): Seen[] {
  const corners = found.filter((corner) => !isArtwork(corner, found))
  const pairs = corners
    .flatMap((one, at) =>
      corners.slice(at + 1).map((other) => ({ one, other, agreement: agreementOf([one], [other]) })),
    )
    .filter(
      ({ one, other, agreement }) =>
        fit(one.pose, other.pose) || (agreement > 0.5 && areClose(one.pose, other.pose)),
    )
    .sort((first, second) => second.agreement - first.agreement)

  const cardOf = new Map(corners.map((corner) => [corner, [corner]]))
  for (const { one, other } of pairs) {
    const [these, those] = [known(cardOf.get(one)), known(cardOf.get(other))]
    if (these === those || agreementOf(these, those) < AGREEMENT) continue
    const joined = [...these, ...those]
    for (const corner of joined) cardOf.set(corner, joined)
  }
  return [...new Set(cardOf.values())]
    .map(seenIn)
    .sort((one, other) => Number(other.sure) - Number(one.sure) || other.chance - one.chance)
}

/** A king's robe can pass for an index. But a deck's are all of one size, and none lies in the middle of a card. */
function isArtwork({ isIndex, pose }: Corner, corners: readonly Corner[]): boolean {
  if (isIndex >= CLEAR) return false
  const near = corners.flatMap((other) =>
    other.isIndex >= CLEAR && areClose(other.pose, pose) ? other.pose : [],
  )
  const isOtherSize = ({ down }: Pose): boolean =>
    Math.abs(Math.log(lengthOf(pose.down) / lengthOf(down))) > Math.log(OTHER_SIZE)
  const isBetween = ({ middle: one }: Pose, { middle: other }: Pose): boolean =>
    lengthOf(minus(pose.middle, meanOf([one, other]))) < 0.3 * lengthOf(minus(one, other))
  return near.some(
    (one) => isOtherSize(one) || near.some((other) => fit(one, other) && isBetween(one, other)),
  )
}

/** The surest sighting of each. */
export function eachCardOnce(seen: readonly Seen[]): Seen[] {
  return seen.filter((one) => one === seen.find(({ card }) => card === one.card))
}

/** A card's corners share its print and its light, so each further one counts for less. */
function chancesOf(corners: readonly Corner[]): number[] {
  const scores = DECK.map((_, code) => corners.reduce((all, { cards }) => all + known(cards[code]), 0))
  return asLogChances(scores.map((score) => score / Math.sqrt(corners.length))).map(Math.exp)
}

function agreementOf(these: readonly Corner[], those: readonly Corner[]): number {
  const others = chancesOf(those)
  return chancesOf(these).reduce((all, chance, code) => all + chance * known(others[code]), 0)
}

function areClose(one: Pose, other: Pose): boolean {
  return lengthOf(minus(other.middle, one.middle)) < DIAGONAL * lengthOf(one.down)
}

/** Whether they lie as a card's opposite corners do, from a jumbo index to a small one. */
function fit(one: Pose, other: Pose): boolean {
  const facing = inUnitsOf(one.down, other.down)
  const apart = inUnitsOf(minus(one.down, other.down), scaled(minus(other.middle, one.middle), 2))
  const slope = Math.abs(apart.y) / apart.x
  return (
    lengthOf(plus(facing, { x: 1, y: 0 })) < 0.4 &&
    apart.x > 2 &&
    apart.x < 13 &&
    slope > 0.45 &&
    slope < 1.15
  )
}

function seenIn(corners: readonly Corner[]): Seen {
  const chances = chancesOf(corners)
  const chance = Math.max(...chances)
  // A card's artwork is the same at both ends, so two doubtful corners are no better than one.
  const isIndex = Math.max(...corners.map((corner) => corner.isIndex))
  const poses = corners.map(({ pose }) => pose)
  return {
    card: known(DECK[chances.indexOf(chance)]),
    sure: chance >= SURE.card && isIndex >= SURE.index,
    chance: chance * isIndex,
    at: meanOf(poses.map(({ middle, down }) => plus(middle, scaled(down, 2)))),
    corners: poses,
  }
}
