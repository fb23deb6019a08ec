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

/** In index lengths, the most that a card's corners lie apart, and those at one end of it. */
const [DIAGONAL, WIDTH] = [16, 9]

/** The cards that these corners belong to, surest first. One that lies there twice is listed twice. */
export function joinCorners(found: readonly Corner[]): Seen[] {
  const corners = found.filter((corner) => !isArtwork(corner, found))
  const pairs = corners
    .flatMap((one, at) =>
      corners.slice(at + 1).map((other) => ({ one, other, fits: fit(one.pose, other.pose) })),
    )
    .filter(({ one, other, fits }) => fits || areClose(one.pose, other.pose))
    .map((pair) => ({
      ...pair,
      agrees: agreementOf([pair.one], [pair.other]) > 0.5,
      apart: apart(pair.one.pose, pair.other.pose),
    }))
    .filter(({ fits, agrees }) => fits || agrees)
    .sort(
      (first, second) =>
        Number(second.agrees) - Number(first.agrees) ||
        Number(second.fits) - Number(first.fits) ||
        first.apart - second.apart,
    )

  const cardOf = new Map(corners.map((corner) => [corner, [corner]]))
  for (const { one, other } of pairs) {
    const [these, those] = [known(cardOf.get(one)), known(cardOf.get(other))]
    if (these === those || agreementOf(these, those) < AGREEMENT) continue
    const joined = [...these, ...those]
    if (!isOneCard(joined.map(({ pose }) => pose))) continue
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

function apart(one: Pose, other: Pose): number {
  return lengthOf(minus(other.middle, one.middle))
}

function areClose(one: Pose, other: Pose): boolean {
  return apart(one, other) < DIAGONAL * lengthOf(one.down)
}

/** Two like cards may lie side by side. No corner of one card is further from its middle than the rest. */
function isOneCard(poses: readonly Pose[]): boolean {
  const diagonals = poses.flatMap((one) =>
    poses.filter((other) => fit(one, other)).map((other) => [one, other] as const),
  )
  const [one, other] = diagonals.sort((first, second) => apart(...first) - apart(...second))[0] ?? []
  if (!one || !other) return poses.every((each) => poses.every((next) => sharesAnEdge(each, next)))
  const middle = meanOf([one.middle, other.middle])
  return poses.every((each) => lengthOf(minus(each.middle, middle)) < 0.65 * apart(one, other))
}

/** As two of a card's four indices do, or a steep slant makes any two seem to. */
function sharesAnEdge(one: Pose, other: Pose): boolean {
  const step = inUnitsOf(one.down, minus(other.middle, one.middle))
  return inUnitsOf(one.down, other.down).x < 0 ? step.x > 0 : Math.abs(step.x) < 1 && Math.abs(step.y) < WIDTH
}

/** Whether they lie as a card's opposite corners do, from a jumbo index to a small one. */
function fit(one: Pose, other: Pose): boolean {
  const facing = inUnitsOf(one.down, other.down)
  const step = inUnitsOf(minus(one.down, other.down), scaled(minus(other.middle, one.middle), 2))
  const slope = Math.abs(step.y) / step.x
  return (
    lengthOf(plus(facing, { x: 1, y: 0 })) < 0.4 && step.x > 2 && step.x < 13 && slope > 0.45 && slope < 1.15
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
