import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import { takenBack } from '#core/round/by-camera.ts'
import type { Desk } from '../desk/desk.ts'
import type { Move, Terms } from '../desk/move.ts'
import type { Watched } from './looking.ts'
import type { Hand, Placing } from './sighting.ts'

/** Whether a console wants the cards read. While they are `secret`, not even the camera's dialog shows them. */
export type Gaze = 'watching' | 'idle' | 'secret'

/** What a game's console tells the camera, as its `Keyboard` tells the keys. */
export interface Eyes<T extends Terms> {
  readonly gaze: (round: T['round']) => Gaze
  /** The dealer is half way through something, which the camera must not cut into. */
  readonly isBusy: (state: T['state'], round: T['round']) => boolean
  readonly hands: (round: T['round']) => Hand[]
  /** The place that the prompt has reached, and whether its cards are what it asks for. */
  readonly prompt: (round: T['round']) => { readonly at: Holder | null; readonly takesCards: boolean }
  /** Cards that are known, and in no hand. */
  readonly elsewhere: (round: T['round']) => readonly Card[]
  readonly lastRound: (round: T['round']) => readonly Card[]
  readonly enter: (placings: readonly Placing[], by: 'camera') => Move<T>
}

export function watchedAt<T extends Terms>(
  { felt, steps }: Pick<Desk, 'felt' | 'steps'>,
  eyes: Eyes<T>,
  round: T['round'],
  after: number | null,
): Watched {
  const { overruled, inPassing } = takenBack(steps)
  return {
    ...eyes.prompt(round),
    ...{ after, dealt: felt.dealt, lastRound: eyes.lastRound(round) },
    hands: felt.voided ? [] : eyes.hands(round),
    barred: [...overruled, ...eyes.elsewhere(round)],
    doubted: inPassing,
  }
}
