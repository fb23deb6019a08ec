import type { Card } from '#core/cards/card.ts'
import type { CameraSetup, Landmark } from '#core/device/camera.ts'
import type { Advice } from '#vision/advice.ts'
import type { Sighting } from './taking.ts'

/** One frame for the reader's worker, which closes it. */
export interface Asked extends Pick<CameraSetup, 'places' | 'landmarks'> {
  readonly frame: VideoFrame
}

export interface Answered {
  readonly sightings: readonly Omit<Sighting, 'since'>[]
  readonly advice: readonly Advice[]
  /** A small JPEG of each card that has just come to rest, in base 64. */
  readonly crops: Partial<Record<Card, string>>
  readonly moved: boolean
  /** This frame's, while there are places but none to go by. */
  readonly landmarks?: Landmark[]
}
