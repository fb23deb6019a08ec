import { setTimeout as after } from 'node:timers/promises'
import { refused } from '#core/base/refusal.ts'
import { isRecord } from '#core/base/shape.ts'
import type { Reply } from '#service/protocol.ts'
import type { Service } from '#service/service.ts'

/** So that a window can tell long work from silence, and long work holds none of a browser's six connections. */
const HOLD_MS = 1000
const KEPT_REPLIES = 256

/** Lets a window ask again for a call that it has no reply to, without the work being done again. */
export class Switchboard {
  readonly #service: Service
  /** By key, the one last asked for at the end. */
  readonly #replies = new Map<string, Promise<Reply>>()
  #ledger = 0

  constructor(service: Service) {
    this.#service = service
    service.listen(({ type }) => type === 'ledger-changed' && this.#changeLedger())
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
    const work = earlier ?? this.#service.call(message)
    this.#keep(key, work)
    const reply = await Promise.race([work, after(HOLD_MS, undefined, { ref: false })])
    if (reply && !once) this.#replies.delete(key)
    return reply
  }

  #changeLedger(): void {
    this.#ledger++
    // A late reply must not bring the other ledger's table with it.
    const withoutTable = (reply: Reply): Reply => ({ ...reply, table: undefined })
    for (const [key, reply] of this.#replies) this.#replies.set(key, reply.then(withoutTable))
  }

  #keep(key: string, reply: Promise<Reply>): void {
    this.#replies.delete(key)
    this.#replies.set(key, reply)
    const [oldest = key] = this.#replies.keys()
    if (this.#replies.size > KEPT_REPLIES) this.#replies.delete(oldest)
  }
}
