import type { Card } from '#core/cards/card.ts'
import type { CameraSetup, Landmark } from '#core/device/camera.ts'
import type { Advice } from '#vision/advice.ts'
import type { Placed } from '#vision/placed.ts'

/** One frame for the reader's worker, which closes it. */
export interface Asked extends Pick<CameraSetup, 'places' | 'landmarks'> {
  readonly frame: VideoFrame
}

/** A card's corner, as a small JPEG in base 64. */
export interface Crop {
  readonly card: Card
  readonly jpeg: string
}

export interface Answered {
  readonly sightings: readonly Placed[]
  readonly advice: readonly Advice[]
  /** Of each card that has just come to rest. */
  readonly crops: readonly Crop[]
  readonly moved: boolean
  /** Nothing is stirring, or waiting to be read. */
  readonly isAtRest: boolean
  /** This frame's, while there are places but none to go by. */
  readonly landmarks?: Landmark[]
}
