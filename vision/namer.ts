import { known } from '#core/base/invariant.ts'
import { RANKS, SUITS } from '#core/cards/card.ts'
import { chanceOf, type Network } from './networks.ts'
import { type Planes, rezoomed, sample } from './picture.ts'
import { lengthOf, plus, type Pose, scaled, times } from './plane.ts'

// As in scripts/reader/namer.py.
const CROP = 48
const MIDDLE = { x: 13, y: 23.5 }
const LENGTH = 14.5
const ANSWERS = 22

/** A longer index is cut from the next level, so that no stroke falls between the crop's pixels. */
const LONGEST = 24

/** What the namer makes of one look at a pose. */
export interface Look {
  /** The chance that it is an index at all. */
  readonly isIndex: number
  /** The logarithm of each card's chance, in the order of `DECK`. */
  readonly cards: readonly number[]
  /** Where the index really lies. */
  readonly pose: Pose
}

export async function lookAt(namer: Network, pyramid: readonly Planes[], pose: Pose): Promise<Look> {
  const answers = [...(await namer(cropOf(pyramid, pose), [1, 3, CROP, CROP]))]
  const ranks = asLogChances(answers.slice(0, RANKS.length))
  const suits = asLogChances(answers.slice(RANKS.length, RANKS.length + SUITS.length))
  const [index = 0, along = 0, aside = 0, stretch = 0, turn = 0] = answers.slice(ANSWERS - 5)
  return {
    isIndex: chanceOf(index),
    cards: ranks.flatMap((rank) => suits.map((suit) => rank + suit)),
    pose: nudged(pose, { along, aside, stretch, turn }),
  }
}

/** `along` and `aside` are in the index's own lengths, `stretch` is a logarithm, and `turn` is in radians. */
export type Nudge = Readonly<Record<'along' | 'aside' | 'stretch' | 'turn', number>>

export function nudged({ middle, down }: Pose, { along, aside, stretch, turn }: Nudge): Pose {
  return {
    middle: plus(middle, times(down, { x: along, y: aside })),
    down: times(down, scaled({ x: Math.cos(turn), y: Math.sin(turn) }, Math.exp(stretch))),
  }
}

export function asLogChances(scores: readonly number[]): number[] {
  const best = Math.max(...scores)
  const total = best + Math.log(scores.reduce((all, score) => all + Math.exp(score - best), 0))
  return scores.map((score) => score - total)
}

function cropOf(pyramid: readonly Planes[], { middle, down }: Pose): Float32Array {
  const level = pyramid.find(({ zoom }) => lengthOf(down) / zoom <= LONGEST) ?? known(pyramid.at(-1))
  const centre = rezoomed(middle, 1 / level.zoom)
  const step = scaled(down, 1 / LENGTH / level.zoom)
  const crop = new Float32Array(3 * CROP * CROP)
  for (let colour = 0, to = 0; colour < 3; colour++) {
    for (let y = -MIDDLE.y; y < CROP - MIDDLE.y; y++) {
      for (let x = -MIDDLE.x; x < CROP - MIDDLE.x; x++)
        crop[to++] = sample(
          level,
          colour,
          centre.x + x * step.y + y * step.x,
          centre.y - x * step.x + y * step.y,
        )
    }
  }
  return crop
}
