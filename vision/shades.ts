/** How light each square of a frame is. It is all that is looked at while the table is still. */
export interface Shades {
  readonly columns: number
  readonly rows: number
  readonly values: Float32Array
}

/** One byte of a frame for each pixel, as a camera sends it: its brightness, or its green. */
export interface Greys {
  readonly width: number
  readonly height: number
  readonly bytes: Uint8Array
  /** The bytes from one pixel to the next, and from one row to the next. */
  readonly step: number
  readonly stride: number
  /** Video often keeps clear of 0 and 255. */
  readonly range: readonly [black: number, white: number]
}

/** The side of a square, in pixels. */
export const SQUARE = 16
/** One pixel in this many is looked at, each way. */
const SPARSE = 4

export function shadesOf({ width, height, bytes, step, stride, range: [black, white] }: Greys): Shades {
  const [columns, rows] = [Math.floor(width / SQUARE), Math.floor(height / SQUARE)]
  const values = new Float32Array(columns * rows)
  for (let square = 0; square < values.length; square++) {
    const corner = SQUARE * (Math.floor(square / columns) * stride + (square % columns) * step)
    let total = 0
    for (let y = 0; y < SQUARE; y += SPARSE)
      for (let x = 0; x < SQUARE; x += SPARSE) total += bytes[corner + y * stride + x * step] ?? 0
    values[square] = Math.max((255 * (total * (SPARSE / SQUARE) ** 2 - black)) / (white - black), 0)
  }
  return { columns, rows, values }
}

/** How far each square has changed, less what the camera's own exposure did to all of them. */
export function changeSince(earlier: Float32Array, later: Float32Array): Float32Array {
  // Plain loops, as this runs twice at every look, over a still table too.
  const gains = new Float32Array(Math.ceil(later.length / 7))
  for (let at = 0; at < gains.length; at++)
    gains[at] = ((later[7 * at] ?? 0) + 8) / ((earlier[7 * at] ?? 0) + 8)
  const gain = gains.sort()[gains.length >> 1] ?? 1
  const changes = new Float32Array(later.length)
  for (let square = 0; square < later.length; square++)
    changes[square] = Math.abs((later[square] ?? 0) + 8 - gain * ((earlier[square] ?? 0) + 8))
  return changes
}

export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
}

export function holds({ left, top, right, bottom }: Box, { x, y }: { x: number; y: number }): boolean {
  return left <= x && x < right && top <= y && y < bottom
}

/** A few boxes, in pixels, round the squares that `isIn`. Those within `near` pixels of each other share one. */
export function boxesRound(
  { columns, rows }: Shades,
  isIn: (square: number) => boolean,
  near: number,
): Box[] {
  let boxes: Box[] = []
  for (let square = 0; square < columns * rows; square++) {
    if (!isIn(square)) continue
    const [left, top] = [(square % columns) * SQUARE, Math.floor(square / columns) * SQUARE]
    let box: Box = { left, top, right: left + SQUARE, bottom: top + SQUARE }
    for (let other = touching(box); other; other = touching(box)) {
      box = {
        ...{ left: Math.min(box.left, other.left), right: Math.max(box.right, other.right) },
        ...{ top: Math.min(box.top, other.top), bottom: Math.max(box.bottom, other.bottom) },
      }
      boxes = boxes.filter((each) => each !== other)
    }
    boxes.push(box)
  }
  return boxes

  function touching(box: Box): Box | undefined {
    const { left, top, right, bottom } = grown(box, near)
    return boxes.find(
      (other) => other.left < right && left < other.right && other.top < bottom && top < other.bottom,
    )
  }
}
