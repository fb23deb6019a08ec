import type { Point } from './plane.ts'

/** Four bytes a pixel, as a canvas has them. */
export interface Picture {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array | Uint8ClampedArray
}

/** A picture as the networks take it: its red, then its green, then its blue. */
export interface Planes {
  readonly width: number
  readonly height: number
  readonly values: Float32Array
  /** How many of the first picture's pixels one of these spans. */
  readonly zoom: number
}

/** Below this, no index fits. */
const SMALLEST = 64

/** The picture, and each half of that size in turn. The networks know indices of one size only. */
export function pyramidOf(picture: Picture): Planes[] {
  const levels = [planesOf(picture)]
  for (let last = levels[0]; last && Math.min(last.width, last.height) >= 2 * SMALLEST; last = levels.at(-1))
    levels.push(halved(last))
  return levels
}

/** Between a level's pixels and the first picture's. A pixel's place is that of its middle. */
export function rezoomed({ x, y }: Point, by: number): Point {
  return { x: (x + 0.5) * by - 0.5, y: (y + 0.5) * by - 0.5 }
}

function planesOf({ width, height, data }: Picture): Planes {
  const area = width * height
  const values = new Float32Array(3 * area)
  for (let colour = 0; colour < 3; colour++)
    for (let pixel = 0; pixel < area; pixel++) values[colour * area + pixel] = data[4 * pixel + colour] ?? 0
  return { width, height, values, zoom: 1 }
}

function halved(whole: Planes): Planes {
  const [width, height] = [whole.width >> 1, whole.height >> 1]
  const values = new Float32Array(3 * width * height)
  const pair = (at: number): number => (whole.values[at] ?? 0) + (whole.values[at + 1] ?? 0)
  for (let colour = 0, to = 0; colour < 3; colour++) {
    for (let y = 0; y < height; y++) {
      const row = (colour * whole.height + 2 * y) * whole.width
      for (let x = 0; x < width; x++) values[to++] = (pair(row + 2 * x) + pair(row + whole.width + 2 * x)) / 4
    }
  }
  return { width, height, values, zoom: 2 * whole.zoom }
}

/** A colour between the pixels. Beyond the edge it is the edge's. */
export function sample({ width, height, values }: Planes, colour: number, x: number, y: number): number {
  const [across, down] = [Math.min(Math.max(x, 0), width - 1.001), Math.min(Math.max(y, 0), height - 1.001)]
  const at = (colour * height + Math.floor(down)) * width + Math.floor(across)
  const inRow = (from: number): number =>
    (values[from] ?? 0) * (1 - (across % 1)) + (values[from + 1] ?? 0) * (across % 1)
  return inRow(at) * (1 - (down % 1)) + inRow(at + width) * (down % 1)
}
