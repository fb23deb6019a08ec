import { setTimeout as after } from 'node:timers/promises'
import { refused } from '#core/base/refusal.ts'
import { isRecord } from '#core/base/shape.ts'
import { dropTables } from '#service/late-replies.ts'
import type { Reply } from '#service/protocol.ts'

/** So that a window can tell long work from silence, and long work holds none of a browser's six connections. */
const HOLD_MS = 1000

export const MAX_CALL_BYTES = 1024 * 1024

/** Lets a window ask again for a call that it has no reply to, without the work being done again. */
export class Switchboard {
  readonly #call: (message: unknown) => Promise<Reply>
  readonly #kept: number
  /** By key, the one last asked for at the end. */
  readonly #replies = new Map<string, Promise<Reply>>()
  #ledger = 0

  constructor(call: (message: unknown) => Promise<Reply>, kept: number) {
    this.#call = call
    this.#kept = kept
  }

  /** Counts the changes of ledger, for a window that missed the event. */
  get ledger(): number {
    return this.#ledger
  }

  /** Undefined while the work goes on. `ledger` is the count that the caller knew when it first asked. */
  async ask(key: string, message: unknown, ledger = this.#ledger): Promise<Reply | undefined> {
    // A call without an id changes nothing, or nothing more for being repeated.
    const once = isRecord(message) && message.id !== undefined
    const earlier = this.#replies.get(key)
    if (!earlier && once && ledger !== this.#ledger) return refused('stale')
    const work = earlier ?? this.#call(message)
    this.#keep(key, work)
    const reply = await Promise.race([work, after(HOLD_MS, undefined, { ref: false })])
    if (reply && !once) this.#replies.delete(key)
    return reply
  }

  changeLedger(): void {
    this.#ledger++
    dropTables(this.#replies)
  }

  #keep(key: string, reply: Promise<Reply>): void {
    this.#replies.delete(key)
    this.#replies.set(key, reply)
    const [oldest = key] = this.#replies.keys()
    if (this.#replies.size > this.#kept) this.#replies.delete(oldest)
  }
}
