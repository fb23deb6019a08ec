import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import type { Move, Terms } from '../desk/move.ts'
import type { Hand, Placing } from './taking.ts'

/** What a game's console tells the camera, as its `Keyboard` tells the keys. */
export interface Eyes<T extends Terms> {
  readonly mayRead: (round: T['round']) => boolean
  /** The dealer is half way through something, which the camera must not cut into. */
  readonly isKeying: (state: T['state']) => boolean
  readonly hands: (round: T['round']) => Hand[]
  /** The place that the prompt has reached, and whether its cards are what it asks for. */
  readonly prompt: (round: T['round']) => { readonly at: Holder | null; readonly takesCards: boolean }
  /** Cards that are known, and in no hand. */
  readonly elsewhere: (round: T['round']) => readonly Card[]
  readonly enter: (placings: readonly Placing[], by: 'camera') => Move<T>
}
