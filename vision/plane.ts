/** A place in a picture, or a step across it, in pixels. */
export interface Point {
  readonly x: number
  readonly y: number
}

export const plus = (one: Point, other: Point): Point => ({ x: one.x + other.x, y: one.y + other.y })
export const minus = (one: Point, other: Point): Point => ({ x: one.x - other.x, y: one.y - other.y })
export const scaled = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by })
export const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y)

/** `step` as seen from `unit`: x is how far it goes along it, and y how far to its clockwise side. */
export function inUnitsOf(unit: Point, step: Point): Point {
  return scaled(times(step, { x: unit.x, y: -unit.y }), 1 / lengthOf(unit) ** 2)
}

/** The reverse of that: as complex numbers, their product. */
export function times(one: Point, other: Point): Point {
  return { x: one.x * other.x - one.y * other.y, y: one.x * other.y + one.y * other.x }
}

export function meanOf(points: readonly Point[]): Point {
  return scaled(points.reduce(plus), 1 / points.length)
}

/** Where a corner index lies: midway between its rank and its suit, and the step from the one to the other. */
export interface Pose {
  readonly middle: Point
  readonly down: Point
}
