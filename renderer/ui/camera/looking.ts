import { everByCamera } from '#core/round/by-camera.ts'
import type { Desk } from '../desk/desk.ts'
import type { Terms } from '../desk/move.ts'
import type { Eyes } from './eyes.ts'
import { type Memory, type Moment, oldCards, remember } from './memory.ts'
import { type Proposal, propose } from './taking.ts'

/** One look at the table: what the camera will remember of it, and what it has to enter or to say. */
export function lookAt<T extends Terms>(
  earlier: Memory,
  { felt, steps }: Pick<Desk, 'felt' | 'steps'>,
  eyes: Eyes<T>,
  round: T['round'],
  view: Pick<Moment, 'now' | 'after' | 'marked' | 'sightings'>,
): { memory: Memory; proposals: Proposal[] } {
  const { now, marked, sightings } = view
  const { at, takesCards } = eyes.prompt(round)
  const asked = takesCards ? at : null
  const memory = remember(earlier, {
    ...view,
    dealt: felt.dealt,
    asked: at,
    lastRound: eyes.lastRound(round),
  })
  if (!sightings || !felt.dealt || felt.voided) return { memory, proposals: [] }
  const barred = new Set([
    ...oldCards(memory, sightings, now),
    ...everByCamera(steps),
    ...eyes.elsewhere(round),
  ])
  const doubted = new Set(memory.doubted)
  return {
    memory,
    proposals: propose({ hands: eyes.hands(round), asked, marked, sightings, barred, doubted }),
  }
}
