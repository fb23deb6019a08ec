import type { Card } from '#core/cards/card.ts'
import { type Holder, type Place, placeAt } from '#core/device/camera.ts'
import type { Frame, Lying } from './watcher.ts'

/** A face-up card as the table hears of it. `x` and `y` are fractions of the picture. */
export interface Placed {
  readonly card: Card
  readonly sure: boolean
  readonly still: boolean
  readonly x: number
  readonly y: number
  /** With marked places: whose it lies in. */
  readonly holder?: Holder
}

/** Nothing for a card outside the marked places, such as one on the floor. */
export function placed({ card, sure, still, at }: Lying, frame: Frame, places: readonly Place[]): Placed[] {
  const [x, y] = [at.x / frame.width, at.y / frame.height]
  const holder = placeAt(places, { x, y })?.holder
  return holder === undefined && places.length > 0 ? [] : [{ card, sure, still, x, y, holder }]
}
