import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import type { Step } from '#core/round/entries.ts'
import type { Key } from '../keys/key.ts'
import { t } from '../words/words.ts'
import type { Desk } from './desk.ts'
import { Miskey, offering, type Remedy } from './input-queue.ts'
import type { Keyboard, Move, Offer, Outcome, Terms } from './move.ts'

export interface Keying<T extends Terms> {
  readonly state: ComputedRef<T['state']>
  /** The work of a key, for the desk's queue. */
  readonly read: (key: Key) => (() => Promise<void>) | undefined
  readonly make: (move: Move<T>) => Promise<void>
  /** Queues a move behind the keys and taps before it. */
  readonly tap: (move: Move<T>) => void
}

type DeskFor<T extends Terms> = Pick<Desk, 'queue' | 'confirm' | 'nameSeat'> &
  Record<'enter' | 'enterApproved', (step: Step<T['fact']>) => Promise<void>>

/** Holds a console's state, and carries out its moves at a desk. */
export function useKeying<T extends Terms>(
  desk: DeskFor<T>,
  keyboard: Keyboard<T>,
  round: ComputedRef<T['round']>,
  start: T['state'],
): Keying<T> {
  const state = shallowRef(keyboard.follow(start, round.value))
  const hold = (next: T['state']): T['state'] => (state.value = keyboard.follow(next, round.value))
  const now = (): T['state'] => hold(state.value)
  watch(round, now)

  const remedyOf = ({ move, ...offer }: Offer<T>): Remedy => ({ ...offer, run: () => make(move) })

  async function carryOut(outcome: Outcome<T>): Promise<void> {
    const { miskey, enter, approved, offers, caution, warning, name } = outcome
    if (miskey) throw new Miskey(() => miskey.text(t), miskey.offer && remedyOf(miskey.offer))
    if (outcome.state) hold(outcome.state)
    if (enter) {
      await (approved ? desk.enterApproved(enter) : desk.enter(enter)).catch(
        offering(({ code }) => !!offers?.[code] && remedyOf(offers[code])),
      )
    }
    const said = [enter && keyboard.remark(round.value), warning, caution].filter(
      (text) => text !== undefined,
    )
    for (const text of said)
      desk.queue.say({ tone: text === caution ? 'caution' : 'warning', text: () => text(t) })
    if (name) desk.nameSeat?.(name)
    if (outcome.confirm) await desk.confirm()
    for (const move of outcome.next ?? []) await make(move)
  }

  async function make(move: Move<T>): Promise<void> {
    const outcome = move(now(), round.value)
    await carryOut(outcome).finally(() => outcome.spent && hold({ ...now(), ...outcome.spent }))
  }

  return {
    state: computed(() => state.value),
    read(key) {
      const move = keyboard.read(now(), round.value, key)
      return move && (() => make(move))
    },
    make,
    tap: (move) => desk.queue.push(() => make(move)),
  }
}
