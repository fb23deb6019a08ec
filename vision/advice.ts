import type { Seen } from './cards.ts'
import { lengthOf } from './plane.ts'
import type { Shades } from './shades.ts'

export type Advice = 'closer' | 'light' | 'glare' | 'focus'

/** In pixels from rank to suit. The networks know indices down to 8.5, but a spade is then hard to tell from a club. */
const LONG_ENOUGH = 12
/** The shades that a card's white should lie between. */
const [DIM, BURNT] = [100, 252]

const median = (values: readonly number[]): number | undefined =>
  values.toSorted((one, other) => one - other)[values.length >> 1]

/** What would help the camera to read more of what lies before it. */
export function adviceOn({ values }: Shades, seen: readonly Seen[]): Advice[] {
  const white = values.toSorted()[Math.floor(0.995 * values.length)] ?? 0
  const length = median(seen.flatMap(({ corners }) => corners.map(({ down }) => lengthOf(down))))
  const doubts = seen.some(({ sure }) => !sure)
  const advice = Object.entries({
    closer: length !== undefined && length < LONG_ENOUGH,
    light: white < DIM,
    glare: white > BURNT && (doubts || seen.length === 0),
  }).flatMap(([name, helps]) => (helps ? (name as Advice) : []))
  return advice.length === 0 && doubts ? ['focus'] : advice
}
