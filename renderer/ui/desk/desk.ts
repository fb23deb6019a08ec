import { nextTick } from 'vue'
import type { FactOf, FeltOf, GameId } from '#core/games/games.ts'
import type { Step } from '#core/round/entries.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Key as PhraseKey } from '#locales/phrases/catalogue.ts'
import type { Input } from '#service/protocol.ts'
import { digitOf, type Key } from '../keys/key.ts'
import { dialogClosing, isDialogOpen, useKeys } from '../keys/listen.ts'
import { t } from '../words/words.ts'
import { type InputQueue, Miskey } from './input-queue.ts'
import { hearDealerKey } from './picking-dealer.ts'

export interface Tool {
  readonly label: PhraseKey
  readonly key: string
  readonly disabled?: boolean
  /** Its button is elsewhere. */
  readonly keyOnly?: boolean
  run(): unknown
}

/** Where a game's console keys its facts: the live table, or a supervisor's draft of a correction. Its fields are reactive. */
export interface Desk<G extends GameId = GameId> {
  /** The real table, and not a draft. */
  readonly live: boolean
  readonly felt: FeltOf<G>
  readonly previous: FeltOf<G> | null
  readonly settings: Settings
  readonly players: BySeat<string>
  readonly canUndo: boolean
  readonly queue: InputQueue
  readonly tools: readonly Tool[]
  /** The words on the button that ends the round. */
  readonly confirmLabel: PhraseKey
  enter(step: Step<FactOf<G>>): Promise<void>
  /** With a supervisor's signature, for what the table would otherwise refuse. */
  enterApproved(step: Step<FactOf<G>>): Promise<void>
  readonly confirm: () => Promise<void>
  /** Only the live table can name a seat. */
  readonly nameSeat?: (seat: Seat) => void
}

/** What a key does at the current prompt, if anything. */
export type KeyReader = (key: Key) => (() => unknown) | undefined

export const REMEDY_KEY = 'O'

// A key typed just after a switch of game is for the new game's console, not the one that heard it.
const readers = new WeakMap<InputQueue, KeyReader>()

/** Queues each key, and reads it only when its turn comes. */
export function useDeskKeys(desk: Pick<Desk, 'queue' | 'tools'>, read: KeyReader): void {
  readers.set(desk.queue, read)
  useKeys((key) => {
    const { push, pushUnlessStopped } = desk.queue
    const queue = ['Undo', 'Escape', REMEDY_KEY].includes(key.name) ? push : pushUnlessStopped
    queue(async (notice) => {
      const closing = dialogClosing()
      if (closing) await closing
      else if (hearDealerKey.value && digitOf(key) !== undefined) return hearDealerKey.value(key)
      // Any other key that was typed ahead of a dialog was meant for the dialog.
      if (isDialogOpen()) throw new Miskey(() => t('table.typedAhead'))
      const tool = desk.tools.find((each) => each.key === key.name && !each.disabled)
      const work = key.name === REMEDY_KEY ? notice?.remedy?.run : readers.get(desk.queue)?.(key)
      if (!work && !tool && key.name.length === 1)
        throw new Miskey(() => t('table.strayKey', { key: key.name }))
      await (work ? work() : tool?.run())
      await nextTick()
    })
  })
}

export function sendable(step: Step): Input<'table.enter'> {
  return step === 'undo' ? step : step.map((fact) => ({ ...fact }))
}
