import { chanceOf, type Network } from './networks.ts'
import { type Planes, rezoomed } from './picture.ts'
import { type Pose, scaled } from './plane.ts'

// As in scripts/reader/finder.py.
const CELL = 8
const UNIT = 16

/** Low, because the namer has a closer look at each. */
const LEAST_CHANCE = 0.12

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const))

/** Whatever may be a corner index at this level's size, in the first picture's pixels. */
export async function findIndices(finder: Network, { width, height, values, zoom }: Planes): Promise<Pose[]> {
  const answers = await finder(values, [1, 3, height, width])
  const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)]
  const answer = (which: number, x: number, y: number): number =>
    x < 0 || x >= columns || y < 0 || y >= rows ? -Infinity : (answers[(which * rows + y) * columns + x] ?? 0)

  const found: Pose[] = []
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const heat = answer(0, x, y)
      if (
        chanceOf(heat) < LEAST_CHANCE ||
        AROUND.some(([across, down]) => answer(0, x + across, y + down) > heat)
      )
        continue
      found.push({
        middle: rezoomed({ x: x + answer(1, x, y), y: y + answer(2, x, y) }, CELL * zoom),
        down: scaled({ x: answer(3, x, y), y: answer(4, x, y) }, UNIT * zoom),
      })
    }
  }
  return found
}
