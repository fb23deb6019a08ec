import { known } from '#core/base/invariant.ts'
import { DECK } from '#core/cards/card.ts'
import { findIndices } from './finder.ts'
import { asLogChances, type Look, lookAt, type Nudge, nudged } from './namer.ts'
import type { Networks } from './networks.ts'
import { type Picture, pyramidOf } from './picture.ts'
import { lengthOf, minus } from './plane.ts'

/** One corner index, as several looks at it agree. */
export type Corner = Look

/** A guess that rests on one stroke falling just so does not survive all of these. */
const SECOND_LOOKS: readonly Nudge[] = [
  { along: 0, aside: 0, stretch: 0, turn: 0 },
  { along: 0.04, aside: -0.04, stretch: 0.07, turn: 0.05 },
  { along: -0.04, aside: 0.04, stretch: -0.07, turn: -0.05 },
]

/** A 4K frame's. A phone's photograph has many times that, and no index small enough to need them. */
const MOST_PIXELS = 3840 * 2160

const WORTH_A_SECOND_LOOK = 0.05
const WORTH_KEEPING = 0.3

const mean = (values: readonly number[]): number => values.reduce((all, each) => all + each) / values.length

export async function readCorners({ finder, namer }: Networks, picture: Picture): Promise<Corner[]> {
  const pyramid = pyramidOf(picture)
  const first: Look[] = []
  for (const level of pyramid.filter(({ width, height }) => width * height <= MOST_PIXELS))
    for (const pose of await findIndices(finder, level)) first.push(await lookAt(namer, pyramid, pose))

  const corners: Corner[] = []
  for (const { pose } of eachOnce(first, WORTH_A_SECOND_LOOK)) {
    const looks: Look[] = []
    for (const nudge of SECOND_LOOKS) looks.push(await lookAt(namer, pyramid, nudged(pose, nudge)))
    corners.push({
      pose: known(looks[0]).pose,
      isIndex: mean(looks.map(({ isIndex }) => isIndex)),
      cards: asLogChances(DECK.map((_, code) => mean(looks.map(({ cards }) => known(cards[code]))))),
    })
  }
  return eachOnce(corners, WORTH_KEEPING)
}

/** An index is often found at two sizes. */
function eachOnce(looks: readonly Look[], least: number): Look[] {
  const kept: Look[] = []
  for (const look of looks.toSorted((one, other) => other.isIndex - one.isIndex)) {
    const isNew = kept.every(
      ({ pose }) => lengthOf(minus(pose.middle, look.pose.middle)) > 0.55 * lengthOf(pose.down),
    )
    if (look.isIndex >= least && isNew) kept.push(look)
  }
  return kept
}
