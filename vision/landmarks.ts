import { type Landmark, type Place, placeAt } from '#core/device/camera.ts'
import type { Shades } from './shades.ts'

const [ACROSS, DOWN] = [16, 10]
/** A fainter edge is lost in a camera's noise. */
const FAINTEST = 0.12
/** Hands, chips and the players themselves hide or change many, even when the camera has not moved. */
const STILL_IN_PLACE = 0.35
const TOO_FEW = 8

function edgeAt({ columns, rows, values }: Shades, x: number, y: number): readonly [number, number] {
  const [column, row] = [Math.floor(x * columns), Math.floor(y * rows)]
  // As logarithms, so that the room's light may change.
  const shade = (across: number, down: number): number =>
    Math.log((values[(row + down) * columns + column + across] ?? 0) + 16)
  return [shade(1, 0) - shade(-1, 0), shade(0, 1) - shade(0, -1)]
}

/** The strongest edge in each part of the picture, outside the places, where cards come and go. */
export function landmarksIn(shades: Shades, places: readonly Place[]): Landmark[] {
  const { columns, rows } = shades
  const strongest = new Map<number, Landmark>()
  const strength = (landmark?: Landmark): number =>
    landmark ? Math.hypot(landmark[2], landmark[3]) : FAINTEST
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const [x, y] = [(column + 0.5) / columns, (row + 0.5) / rows]
      const part = Math.floor(y * DOWN) * ACROSS + Math.floor(x * ACROSS)
      const landmark: Landmark = [x, y, ...edgeAt(shades, x, y)]
      if (strength(landmark) > strength(strongest.get(part)) && !placeAt(places, { x, y }))
        strongest.set(part, landmark)
    }
  }
  return [...strongest.values()]
}

/** A picture with hardly an edge in it cannot tell. */
export function hasMoved(shades: Shades, landmarks: readonly Landmark[]): boolean {
  const inPlace = landmarks.filter(([x, y, across, down]) => {
    const [nowAcross, nowDown] = edgeAt(shades, x, y)
    return Math.hypot(nowAcross - across, nowDown - down) < 0.5 * Math.hypot(across, down)
  })
  return landmarks.length >= TOO_FEW && inPlace.length < STILL_IN_PLACE * landmarks.length
}
