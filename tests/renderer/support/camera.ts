import { EYES } from '#renderer/games/holdem-bonus/keying/camera.ts'
import { watchedAt } from '#renderer/ui/camera/eyes.ts'
import { lookOver } from '#renderer/ui/camera/looking.ts'
import { NOTHING_SEEN } from '#renderer/ui/camera/memory.ts'

/** Gives a console with no screen a look at the table. It enters all that the camera would, and returns what is left to say. */
export function eyesOn({ desk, keying, round, state }) {
  let memory = NOTHING_SEEN
  return async function look(view) {
    const seen = lookOver(memory, watchedAt(desk, EYES, round(), view.after), view)
    memory = seen.memory
    const entry = !EYES.isBusy(state(), round()) && seen.proposals.find(({ kind }) => kind === 'enter')
    if (!entry) return seen.proposals
    await keying.make(EYES.enter(entry.placings, 'camera'))
    return look(view)
  }
}
