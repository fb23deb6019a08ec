import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import type { Step } from '#core/round/entries.ts'
import type { Key } from '../keys/key.ts'
import type { Preview } from '../service/writes.ts'
import { t } from '../words/words.ts'
import type { Desk } from './desk.ts'
import { type Drawing, useDrawing } from './drawing.ts'
import { Miskey, offering, type Remedy } from './input-queue.ts'
import type { Keyboard, Move, Offer, Outcome, Terms } from './move.ts'
import { noticesOf } from './notices.ts'
import { rehearse, type RoundAfter, type Scene } from './rehearse.ts'

export interface Keying<T extends Terms> {
  readonly state: ComputedRef<T['state']>
  readonly drawn: Drawing<Scene<T>>['drawn']
  /** The work of a key, for the desk's queue. */
  readonly read: (key: Key) => (() => Promise<void>) | undefined
  readonly make: (move: Move<T>) => Promise<void>
  /** Queues a move behind the keys and taps before it. */
  readonly tap: (move: Move<T>) => void
}

type DeskFor<T extends Terms> = Pick<Desk, 'queue' | 'confirm' | 'nameSeat'> &
  Record<'enter' | 'enterApproved', (step: Step<T['fact']>, preview?: Preview) => Promise<void>>

/** Holds a console's state, and carries out its moves at a desk. With `after`, it draws while an entry is saved. */
export function useKeying<T extends Terms>(
  desk: DeskFor<T>,
  keyboard: Keyboard<T>,
  round: ComputedRef<T['round']>,
  start: T['state'],
  after?: RoundAfter<T>,
): Keying<T> {
  const { queue } = desk
  const state = shallowRef(keyboard.follow(start, round.value))
  const hold = (next: T['state']): T['state'] => (state.value = keyboard.follow(next, round.value))
  const now = (): T['state'] => hold(state.value)
  watch(round, now)
  const scene = (): Scene<T> => ({ state: state.value, round: round.value, notice: queue.shown.value })
  const { drawn, previewOf } = useDrawing(queue, scene)

  const remedyOf = ({ move, ...offer }: Offer<T>): Remedy => ({ ...offer, run: () => make(move) })

  async function carryOut(outcome: Outcome<T>, preview?: Preview): Promise<void> {
    const { miskey, enter, approved, offers, name } = outcome
    if (miskey) throw new Miskey(() => miskey.text(t), miskey.offer && remedyOf(miskey.offer))
    if (outcome.state) hold(outcome.state)
    if (enter) {
      await (approved ? desk.enterApproved(enter) : desk.enter(enter, preview)).catch(
        offering(({ code }) => !!offers?.[code] && remedyOf(offers[code])),
      )
    }
    for (const notice of noticesOf(keyboard, outcome, round.value)) queue.say(notice)
    if (name) desk.nameSeat?.(name)
    if (outcome.confirm) await desk.confirm()
    for (const move of outcome.next ?? []) await makePart(move, preview)
  }

  async function makePart(move: Move<T>, preview?: Preview): Promise<void> {
    const outcome = move(now(), round.value)
    await carryOut(outcome, preview).finally(() => outcome.spent && hold({ ...now(), ...outcome.spent }))
  }

  function make(move: Move<T>): Promise<void> {
    // There is no telling whether what the camera has to say will still stand.
    if (!after || queue.standing.value) return makePart(move)
    const from = { ...scene(), state: now() }
    return makePart(
      move,
      previewOf(() => rehearse(keyboard, after, from, move)),
    )
  }

  return {
    state: computed(() => state.value),
    drawn,
    read(key) {
      const move = keyboard.read(now(), round.value, key)
      return move && (() => make(move))
    },
    make,
    tap: (move) => queue.push(() => make(move)),
  }
}
