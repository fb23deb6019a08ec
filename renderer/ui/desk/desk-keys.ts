import { known } from '#core/base/invariant.ts'
import { digitOf } from '../keys/key.ts'
import { isDialogOpen } from '../keys/dialogs.ts'
import { dialogClosing, useKeys } from '../keys/listen.ts'
import { t } from '../words/words.ts'
import { answerKey, type KeyReader, REMEDY_KEY } from './answer-key.ts'
import type { Desk, Tool } from './desk.ts'
import { type InputQueue, Miskey } from './input-queue.ts'
import { refuseIfOvertaken } from './overtaken.ts'
import { hearDealerKey } from './picking-dealer.ts'

// A key typed just after a switch of game is for the new game's console, not the one that heard it.
const consoles = new WeakMap<InputQueue, { read: KeyReader; own: () => readonly Tool[] }>()

/** Queues each key, and reads it only when its turn comes. `own` gives the console's tools, beside the desk's. */
export function useDeskKeys(
  desk: Pick<Desk, 'queue' | 'tools'>,
  read: KeyReader,
  own = (): readonly Tool[] => [],
): void {
  consoles.set(desk.queue, { read, own })
  useKeys((key) => {
    const { push, pushUnlessStopped } = desk.queue
    const queue = ['Undo', 'Escape', '?', REMEDY_KEY].includes(key.name) ? push : pushUnlessStopped
    const pressedAt = performance.now()
    queue(async (notice) => {
      refuseIfOvertaken(key, pressedAt)
      const closing = dialogClosing()
      if (closing) await closing
      else if (hearDealerKey.value && digitOf(key) !== undefined) return hearDealerKey.value(key)
      // Any other key that was typed ahead of a dialog was meant for the dialog.
      if (isDialogOpen()) throw new Miskey(() => t('table.typedAhead'))
      const now = known(consoles.get(desk.queue))
      await answerKey(key, now.read, [...now.own(), ...desk.tools], notice?.remedy)
    })
  })
}
